use tengen_engine::go::influence;

use super::*;

#[test]
fn influence_fades_with_distance_and_is_nobodys_halfway() {
    let mut table = Table::new(ordinary(13));
    table.play("c3 i3");
    let map = influence(&table.setup, &table.game).unwrap();
    let claim =
        |name| (map.owner[table.point(name).index()], map.strength[table.point(name).index()]);
    assert_eq!(claim("c3"), (Some(Side::BLACK), 1.0));
    assert_eq!(claim("f3"), (None, 0.0));
    assert_eq!(claim("c13"), (None, 0.0));
    assert_eq!(claim("h3").0, Some(Side::WHITE));
    let fading = ["c3", "c4", "c5", "c6", "c7"].map(claim);
    assert!(fading.iter().all(|claim| claim.0 == Some(Side::BLACK)));
    assert!(fading.is_sorted_by(|near, far| near.1 > far.1));
}

#[test]
fn a_group_that_is_marked_as_dead_has_no_influence() {
    let mut table = Table::from(FINISHED, json!({}));
    let (at, beside) = (table.point("b6"), table.point("a6").index());
    assert_eq!(influence(&table.setup, &table.game).unwrap().owner[beside], Some(Side::WHITE));
    table.play("pass pass");
    table.act(Side::BLACK, Action::Mark { at, dead: true });
    let map = influence(&table.setup, &table.game).unwrap();
    assert_eq!((map.owner[beside], map.strength[beside]), (Some(Side::BLACK), 1.0));
}

#[test]
fn five_in_a_row_has_no_map() {
    let setup = Setup::Omok(Default::default());
    assert_eq!(influence(&setup, &Game::new(&setup).unwrap()), None);
}
