use super::*;

fn names(board: &str, notation: Option<Notation>) -> anyhow::Result<Names> {
    Names::new(&Board::preset(board).unwrap(), notation)
}

#[test]
fn the_english_centre_has_three_names() {
    for (notation, centre) in Notation::ALL.into_iter().zip(["44", "d4", "17"]) {
        let names = names("english", Some(notation)).unwrap();
        assert_eq!(names.name(16), centre);
        assert_eq!(names.find(&centre.to_uppercase()), Some(16));
        assert_eq!(notation.to_string().parse::<Notation>().unwrap(), notation);
    }
}

#[test]
fn each_board_has_its_default() {
    for (board, first, last) in [
        ("english", "37", "51"),
        ("square-9", "19", "91"),
        ("square-10", "a1", "j10"),
        ("rectangle-28x2", "a1", "ab2"),
        ("triangle-5", "a1", "e5"),
        ("box-3x2x4", "121", "314"),
        ("box-10x2x2", "1", "40"),
        ("peace", "1", "10"),
    ] {
        let list = names(board, None).unwrap().list(Board::preset(board).unwrap().full());
        assert_eq!((&*list[0], &*list[list.len() - 1]), (first, last), "{board}");
    }
}

#[test]
fn a_notation_that_cannot_name_the_holes_is_refused() {
    for (board, notation, cause) in [
        ("square-10", Notation::Gardner, "9 to a side"),
        ("box-3x3x3", Notation::Letters, "layer"),
        ("peace", Notation::Serial, "its own holes"),
    ] {
        assert!(names(board, Some(notation)).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn axes_follow_the_notation() {
    let labels = Notation::ALL.map(|notation| {
        let names = names("english", Some(notation)).unwrap();
        [names.column_label(2), names.row_label(0)].map(Option::unwrap_or_default)
    });
    assert_eq!(labels, [["3", "7"], ["c", "1"], ["", ""]]);
}
