//! `completions` and `man`, made from the same definitions as `--help`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Cli;
use super::report::Report;

pub fn completions(shell: Shell) -> Result<Report> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    Ok(Report::document(String::from_utf8(script)?))
}

/// One page that holds every command, since there is nowhere to install a page for each.
pub fn man() -> Result<Report> {
    let mut program = Cli::command().disable_help_subcommand(true);
    let (whole, mut page) = (Man::new(program.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    program.build();
    let mut commands = Roff::new();
    commands.control("SH", ["COMMANDS"]);
    for command in program.get_subcommands_mut() {
        commands.control("SS", [command.get_name()]).control("nf", []);
        for line in command.clone().term_width(72).render_help().to_string().lines() {
            commands.text([roman(line)]);
        }
        commands.control("fi", []);
    }
    commands.to_writer(&mut page)?;
    whole.render_extra_section(&mut page)?;
    Ok(Report::document(String::from_utf8(page)?))
}
