use super::*;
use crate::puzzle::library;

const CENTRAL_GAME: &str = "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO";

#[test]
fn ids_of_this_version_keep_their_meaning() {
    let mut puzzle = Puzzle::new(library::find("central-game").unwrap().puzzle().unwrap().problem);
    assert_eq!(write(&puzzle), "peg1:english:ffff7fff8:000080000");
    puzzle.problem.rules =
        Rules { watch: puzzle.names().find("36"), sweep: Some(6), ..Rules::default() };
    assert_eq!(read("peg1:english:ffff7fff8:\n000080000:watch-4:sweep-6").unwrap(), puzzle);
}

#[test]
fn tathams_central_game_is_on_the_english_board() {
    let link = format!("https://example.org/pegs.html#{}", CENTRAL_GAME.replace(':', "%3A"));
    for id in
        [CENTRAL_GAME, &CENTRAL_GAME.replace(':', "cross:"), &CENTRAL_GAME.to_lowercase(), &link]
    {
        let puzzle = read(id).unwrap();
        let problem = &puzzle.problem;
        assert_eq!(
            (problem.board.preset_name(), problem.goal),
            (Some("english"), Goal::Survivors(1))
        );
        assert_eq!(puzzle.names().list(problem.board.complement(problem.start_of(&[]))), ["44"]);
        assert_eq!(write_tatham(&puzzle).unwrap(), CENTRAL_GAME);
    }
    let with_margins = "5x4:OOOOOOPPHOOOPOOOOOOO";
    assert_eq!(write_tatham(&read(with_margins).unwrap()).unwrap(), with_margins);
}

#[test]
fn what_tathams_game_cannot_hold_is_refused() {
    for (id, cause) in [
        ("peg1:triangle-3:7c:survivors-1", "square grids"),
        ("peg1:square-4:any:survivors-1", "vacancy"),
        ("peg1:square-4:7fff:stalemate", "one peg"),
        ("peg1:square-4:7fff:survivors-1:sweep-2", "rules"),
    ] {
        assert!(write_tatham(&read(id).unwrap()).unwrap_err().to_string().contains(cause), "{id}");
    }
}

#[test]
fn a_damaged_id_says_what_is_wrong() {
    for (id, cause) in [
        ("peg1:english:ffff7fff8", "stops before"),
        ("peg1:english:ffff7fff8:0000", "should be 9 hexadecimal digits"),
        ("peg1:english:fffffffff:stalemate", "runs off the board"),
        ("peg1:english:any:stalemate:watch-34", "neither a rule"),
        ("peg1:s.99999x99999x99999.f:any:stalemate", "limit"),
        ("peg2:english", "newer"),
        ("7x7:OOPPP", "5 letters, and 7x7 needs 49"),
        ("2x2:PPXH", "'X'"),
        ("7x7random#12345", "random seed"),
        ("99999999999x99999999999:P", "limit"),
    ] {
        let error = format!("{:#}", read(id).unwrap_err());
        assert!(error.contains(cause), "{id}: {error}");
    }
}
