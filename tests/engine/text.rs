//! Decoding files, cleaning text, and plurals and lists.

use pegstudio_engine::text::*;

#[test]
fn cleaning_removes_what_a_terminal_would_obey() {
    assert_eq!(clean("a\x1b[2J\u{9b}b\r\nc\u{202e}\t十字\n"), "a[2Jb c 十字");
    assert_eq!(clean_lines("one\x07 \r\n\n  two\n"), "one\n\n  two");
}

#[test]
fn a_byte_order_mark_chooses_the_encoding() {
    assert_eq!(read_from(&b"\xef\xbb\xbfab"[..]).unwrap(), "ab");
    assert_eq!(read_from(&b"\xff\xfea\0b\0"[..]).unwrap(), "ab");
    let error = read_from(&b"a\nb\xe9\n"[..]).unwrap_err().to_string();
    assert!(error.starts_with("line 2 is not UTF-8"), "{error}");
}

#[test]
fn files_that_were_joined_lose_all_their_marks() {
    assert_eq!(decode(b"\xef\xbb\xbfa\n\xef\xbb\xbf---\n").unwrap(), "a\n---\n");
}

#[test]
fn an_endless_stream_is_refused() {
    assert!(read_from(std::io::repeat(b' ')).unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn a_noun_agrees_with_its_count() {
    let counted = [several(1, "class"), several(2, "class"), several(0, "peg")];
    assert_eq!(counted, ["1 class", "2 classes", "0 pegs"]);
}

#[test]
fn a_list_has_its_conjunction_before_the_last_item() {
    assert_eq!([and_list([1]), or_list([1, 2]), and_list(1..4)], ["1", "1 or 2", "1, 2 and 3"]);
}

#[test]
fn only_a_likely_word_is_suggested() {
    let known = ["title", "start", "goal", "solutions"];
    assert_eq!(nearest("Titel", known), Some("title"));
    assert_eq!(nearest("solution", known), Some("solutions"));
    assert_eq!(nearest("colour", known), None);
}
