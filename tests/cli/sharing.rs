//! Export and import.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, checkout, pipe, puzzle, run};

/// What makes two puzzles the same problem.
fn problem(shown: &Value) -> Value {
    json!(
        ["holes", "start", "any_vacancy", "goal", "survivors", "stalemate", "rules"]
            .map(|key| &shown[key])
    )
}

const VARIED: [&str; 6] =
    ["fireplace", "ball-on-the-watch", "triangle-any", "peace-symbol", "box", "carlson-corner"];

#[test]
fn ids_and_yaml_read_back() {
    for name in VARIED {
        let original = run(&format!("show {name} --json")).json();
        let id = run(&format!("export {name} -f id")).exits(0).out;
        assert_eq!(
            problem(&run(&format!("show '{}' --json", id.trim())).json()),
            problem(&original),
            "{id}"
        );
        let yaml = run(&format!("export {name} -f yaml")).exits(0).out;
        assert_eq!(pipe(&yaml, "show - --json").json(), original);
    }
}

#[test]
fn moves_read_back_in_every_notation() {
    for notation in ["gardner", "letters", "serial"] {
        let moves =
            run(&format!("export central-game -f moves --notation {notation}")).exits(0).out;
        pipe(&moves, &format!("replay central-game --moves-file - --notation {notation}"))
            .exits(0)
            .says("18 moves");
        let yaml = run(&format!("export central-game -f yaml --notation {notation}")).out;
        pipe(&yaml, "replay -").exits(0).says(moves.trim());
    }
}

#[test]
fn tathams_ids_go_both_ways() {
    let id = "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO";
    let yaml = run(&format!("import {id}")).exits(0).out;
    assert_eq!(pipe(&yaml, "export - -f tatham").exits(0).out.trim(), id);
    assert_eq!(run("export peace-symbol -f tatham").code, 2);
}

#[test]
fn exported_text_can_be_imported() {
    let original = run("show fireplace --json").json();
    let imported = pipe(&run("export fireplace").out, "import --json").exits(0).json();
    assert_eq!(problem(&imported), problem(&original));
}

#[test]
fn import_shows_its_reading_and_names_the_flags_that_settle_a_doubt() {
    let imported = pipe("x x o\nx x x\n", "import").exits(0);
    assert!(
        imported.err.contains("is a peg") && imported.err.contains("● ● ○"),
        "{}",
        imported.err
    );
    let doubtful = "o . o\n. o .\no . .\n";
    pipe(doubtful, "import").refuses("--peg 'o'");
    let settled = pipe(doubtful, "import --peg . --hole o --json").exits(0).json();
    assert_eq!(settled["start"], json!(["23", "12", "32", "21", "31"]));
}

#[test]
fn titles_and_notes_stay_text() {
    let texts = "title: '<script>&*a*'\nnotes: \"# [b](c)\\n</text>\\uFFFF\"\n";
    let yaml = puzzle("english", "pegs: [45, 46]", "pegs: [44]") + texts;
    for format in ["svg", "sheet", "animation"] {
        let svg = pipe(&yaml, &format!("export - -f {format}"))
            .exits(0)
            .says("&lt;script&gt;&amp;*a*")
            .out;
        assert_eq!(svg.matches("<text").count(), svg.matches("</text>").count());
        assert!(!svg.contains("<script") && !svg.contains('\u{ffff}'));
    }
    pipe(&yaml, "export - -f markdown").says(r"# \<script\>\&\*a\*").says(r"\# \[b\](c)");
}

#[test]
fn pictures_have_a_marble_for_each_peg_and_a_figure_for_each_move() {
    let count = |line: &str, part: &str| run(line).exits(0).out.matches(part).count();
    assert_eq!(count("export latin-cross -f svg", "url(#peg)"), 6 + 1);
    assert_eq!(count("export central-game -f sheet", "<use"), 18 + 1);
    assert_eq!(count("export latin-cross -f animation", "<animate "), 5 + 5);
    for name in VARIED {
        for format in ["svg", "sheet", "animation"] {
            assert_eq!(count(&format!("export {name} -f {format}"), "NaN"), 0);
        }
    }
}

#[test]
fn the_output_files_extension_chooses_the_format() {
    let home = Home::new();
    assert_eq!(home.run("export latin-cross -o cross.svg").exits(0).out, "");
    assert!(fs::read_to_string(home.path("cross.svg")).unwrap().starts_with("<svg"));
    assert_eq!(home.run("export centre-to-45 -f sheet -o none.svg").exits(1).out, "");
    assert!(!home.path("none.svg").exists());
    home.run("export latin-cross -o cross.png").refuses("--format");
}

#[test]
fn a_puzzle_file_is_replaced_only_by_force() {
    let home = Home::new();
    home.run("export latin-cross -o mine.yaml").exits(0);
    for command in ["export lamp", "import 3x1:PPH"] {
        home.run(&format!("{command} -o mine.yaml")).refuses("--force");
        home.run("show mine.yaml").says("Latin cross");
    }
    home.run("export lamp -o mine.yaml --force").exits(0);
    home.run("show mine.yaml").says("Lamp");
}

#[test]
fn the_animation_in_the_readme_is_current() {
    let kept = fs::read_to_string(checkout("docs/central-game.svg")).unwrap();
    let made = run("export central-game -f animation").out;
    assert!(
        made == kept,
        "run: pegstudio export central-game -f animation -o docs/central-game.svg"
    );
}
