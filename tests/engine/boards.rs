//! The preset boards and their geometry.

use pegstudio_engine::rules::{Board, Bounds, Plate};

#[test]
fn presets_have_their_holes_jumps_and_symmetries() {
    for (name, expected) in [
        ("english", (33, 76, 8)),
        ("french", (37, 92, 8)),
        ("diamond-41", (41, 100, 8)),
        ("wiegleb", (45, 108, 8)),
        ("square-6", (36, 96, 8)),
        ("square-20", (400, 1440, 8)),
        ("rectangle-4x3", (12, 20, 4)),
        ("rectangle-5x1", (5, 6, 2)),
        ("triangle-5", (15, 36, 6)),
        ("hexagon-3", (19, 54, 12)),
        ("box-3x3x3", (27, 54, 48)),
        ("peace", (10, 20, 2)),
    ] {
        let board = Board::preset(name).unwrap();
        assert_eq!(
            (board.holes().len(), board.jumps().len(), board.symmetries().len()),
            expected,
            "{name}"
        );
    }
}

#[test]
fn bad_presets_name_the_cause() {
    for (name, cause) in [
        ("englsh", "no board named"),
        ("square-0", "no holes"),
        ("square-99999999", "limit"),
        ("box-500x500x500", "limit"),
        ("triangle-40", "limit"),
        ("rectangle-4", "rectangle-WxH"),
    ] {
        let error = Board::preset(name).unwrap_err().to_string();
        assert!(error.contains(cause), "{name}: {error}");
    }
}

#[test]
fn the_peace_symbol_has_a_round_ring_and_straight_legs() {
    let board = Board::preset("peace").unwrap();
    let (lines, ring) = board.geometry().grooves.split_at(7);
    assert_eq!(ring.len(), 6);
    for curve in ring {
        let [x, y] = curve.at(0.5);
        assert!((x.hypot(y) - 4.24).abs() < 0.01, "{curve:?}");
    }
    for curve in lines {
        let [x, y] = curve.at(0.3);
        assert!(x.abs() < 1e-9 || (x.abs() + y).abs() < 1e-9, "{curve:?}");
    }
}

#[test]
fn the_plate_joins_the_neighbours_of_a_layer_and_layers_stand_apart() {
    let board = Board::preset("box-3x3x3").unwrap();
    let geometry = board.geometry();
    let Plate::Strips(strips) = &geometry.plate else { panic!("a grid has strips") };
    assert_eq!((strips.len(), geometry.grooves.len()), (36, 36));
    assert_eq!(geometry.bounds.size(), [10.0, 2.0]);
    assert_eq!(geometry.layer(2), Bounds { low: [8.0, 0.0], high: [10.0, 2.0] });
}

#[test]
fn the_bounds_of_a_graph_take_in_its_curves() {
    let board = Board::preset("peace").unwrap();
    let geometry = board.geometry();
    assert!((geometry.bounds.size()[0] - 2.0 * 4.24).abs() < 0.02);
    assert_eq!(geometry.layer(0).size()[0], 2.0 * 3.92);
}
