//! The one compiled copy of the stable sort.

use pegstudio_engine::sorting::Arrange;

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut rng = fastrand::Rng::with_seed(1);
    for count in 0..60 {
        let mut items: Vec<(u8, usize)> = (0..count).map(|at| (rng.u8(..9), at)).collect();
        let (mut by_key, mut by_comparison) = (items.clone(), items.clone());
        items.sort_by_key(|item| item.0);
        by_key.arrange_by_key(|item| item.0);
        by_comparison.arrange_by(|a, b| a.0.cmp(&b.0));
        assert_eq!((&by_key, &by_comparison), (&items, &items));
    }
}
