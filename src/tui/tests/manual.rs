//! The manual lists the commands as the table has them.

use crate::tui::commands::COMMANDS;

#[test]
fn the_manual_has_every_command_with_its_keys() {
    let mut tables = String::new();
    for section in COMMANDS.chunk_by(|a, b| a.section == b.section) {
        tables += &format!(
            "\n### {}\n\n| Keys | Command | Does | Works |\n|---|---|---|---|\n",
            section[0].section
        );
        for spec in section {
            let keys: Vec<String> =
                spec.keys.split_whitespace().map(|key| format!("`{key}`")).collect();
            let when = spec.scope.when().replace("anywhere", "");
            tables +=
                &format!("| {} | `{}` | {} | {when} |\n", keys.join(" "), spec.name, spec.help);
        }
    }
    let manual = include_str!("../../../docs/studio.md").replace('\r', "");
    assert!(manual.ends_with(&tables), "docs/studio.md should end with:\n{tables}");
}
