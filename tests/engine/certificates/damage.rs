//! Damaged, hostile and oversized certificates.

use fastrand::Rng;
use pegstudio_engine::proof::{
    Certificate, CheckLimits, Flaw, Positions, Split, Step, Unreadable, check,
};
use pegstudio_engine::rules::{MAX_HOLES, Pattern, Position, Problem};
use pegstudio_engine::search::{certify, solve};
use pegstudio_engine::testing::whole_games::accepted_games;

use super::super::{Named, budget};
use super::{by_search, small};

const SPLICES: [&str; 14] = [
    "0",
    "3",
    "-1",
    "511",
    "512",
    "65535",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "1e400",
    "[]",
    "null",
    "\"void\",",
    "{\"split\":{\"end\":0}},",
];

fn damaged(rng: &mut Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    let anywhere = rng.usize(..bytes.len());
    // Most damage elsewhere than to a number gets no further than the parser.
    let number = (anywhere..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
    let at = number.filter(|_| rng.u8(..4) > 0).unwrap_or(anywhere);
    let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    match rng.u8(..8) {
        0 => bytes[at] = rng.u8(..),
        1 => bytes[at] = rng.alphanumeric() as u8,
        2 => _ = bytes.drain(at..rng.usize(at..bytes.len()).min(at + 8)),
        _ => _ = bytes.splice(at..at + digits, rng.choice(SPLICES).unwrap().bytes()),
    }
    bytes
}

/// Damages certificates at random. Nothing may panic, and whatever still holds must be true.
fn fuzz(seeds: std::ops::Range<u64>) {
    let (mut read, mut refused) = (0, 0);
    for seed in seeds {
        let rng = &mut Rng::with_seed(seed);
        let problem = small(rng);
        let simplest = certify(&problem, &solve(&problem, &budget()), &budget()).ok();
        let problems =
            [problem.clone(), small(rng)].map(|it| (!accepted_games(&it).is_empty(), it));
        for certificate in simplest.into_iter().chain(by_search(&problem)) {
            let whole = certificate.to_bytes().unwrap();
            for _ in 0..60 {
                let bytes = (0..rng.u8(1..3)).fold(whole.clone(), |bytes, _| damaged(rng, bytes));
                let Ok(certificate) = Certificate::from_bytes(&bytes) else {
                    refused += 1;
                    continue;
                };
                read += 1;
                for (solvable, problem) in &problems {
                    let says_solvable = matches!(certificate, Certificate::Solution(_));
                    let holds = check(problem, &certificate, &CheckLimits::NONE).is_ok();
                    assert!(!holds || says_solvable == *solvable, "seed {seed}");
                }
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
}

#[test]
fn damage_never_gets_a_false_verdict_accepted() {
    fuzz(0..300);
}

#[test]
#[ignore = "takes minutes"]
fn much_more_damage_gets_no_false_verdict_accepted() {
    fuzz(300..30_000);
}

fn impossible() -> Problem {
    let triangle = Named::new("triangle-5");
    Problem::new(
        triangle.board.clone(),
        triangle.board.full().toggled(4),
        Pattern::exactly(Position::lone(4)),
    )
}

#[test]
fn no_part_of_a_file_is_a_certificate() {
    let bytes = by_search(&impossible()).unwrap().to_bytes().unwrap();
    for length in 0..bytes.trim_ascii_end().len() {
        let read = Certificate::from_bytes(&bytes[..length]);
        assert!(matches!(read, Err(Unreadable::Malformed(_))), "{length} bytes");
    }
}

#[test]
fn a_tree_must_close_every_case_and_then_end() {
    let problem = impossible();
    let Some(Certificate::Refutation(leaf)) = by_search(&problem) else { panic!("no search") };
    let judge = |steps: &[&[Step]]| {
        check(&problem, &Certificate::Refutation(steps.concat()), &CheckLimits::NONE)
    };
    let (split, void) = ([Step::Split(Split::End(4))], [Step::Void]);
    assert_eq!(judge(&[&split, &void, &leaf]), Ok(()));
    for wrong in [&[][..], &[&split[..], &void], &[&split, &leaf, &void], &[&leaf, &leaf]] {
        assert!(matches!(judge(wrong), Err(Flaw::Untrue(_))));
    }
    assert!(matches!(judge(&[&split[..]; 10_001]), Err(Flaw::Limit(_))));
}

#[test]
fn limits_are_not_verdicts() {
    let (problem, certificate) = (impossible(), by_search(&impossible()).unwrap());
    let hurried = CheckLimits { stop: &|| Some("no time".into()), ..CheckLimits::NONE };
    for allowance in [hurried, CheckLimits { memory: 8, ..CheckLimits::NONE }] {
        assert!(matches!(check(&problem, &certificate, &allowance), Err(Flaw::Limit(_))));
    }
    assert_eq!(Certificate::from_bytes(&vec![b','; 9 << 20]), Err(Unreadable::TooLarge));
    let nested = format!("{{\"pegstudio_certificate\":1,\"refutation\":{}", "[".repeat(1 << 20));
    assert!(matches!(Certificate::from_bytes(nested.as_bytes()), Err(Unreadable::Malformed(_))));
}

#[test]
fn positions_are_packed_as_specified() {
    let positions = [vec![0, 2], vec![0, 2], vec![0, 2, 7], vec![MAX_HOLES - 1]];
    let positions = positions.map(Position::from_iter);
    let packed = Positions::from_iter(positions);
    assert_eq!(packed.bytes()[..4], [0b101, 0, 0x80, 1]);
    assert!(Positions::from_bytes(packed.bytes().to_vec()).unwrap().iter().eq(positions));
    assert_eq!(Positions::from_bytes(vec![0x80]), None);
    assert_eq!(Positions::from_bytes([&[0x80; 73][..], &[2]].concat()), None);
}
