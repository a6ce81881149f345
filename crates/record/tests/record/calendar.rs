use tengen_record::Date;

const DAY_MS: i64 = 86_400_000;

#[test]
fn dates_and_times_agree() {
    let days = |year, month, day| {
        Date { year, month, day }
            .span()
            .map(|(start, end)| (start / DAY_MS, (end - start) / DAY_MS))
    };
    assert_eq!(days(1, None, None), Some((-719_162, 365)));
    assert_eq!(days(1900, Some(2), None), Some((-25_536, 28)));
    assert_eq!(days(2000, Some(2), Some(29)), Some((11_016, 1)));
    assert_eq!(days(2024, Some(12), None), Some((20_058, 31)));
    for (month, day) in [(2, 29), (4, 31), (13, 1), (0, 1), (1, 0)] {
        assert_eq!(days(2023, Some(month), Some(day)), None);
    }
    assert_eq!(Date { year: 1969, month: Some(12), day: Some(31) }.noon(), -DAY_MS / 2);
    for start in (0..50_000).map(|day| day * DAY_MS) {
        assert_eq!(Date::at(start).span(), Some((start, start + DAY_MS)));
        assert_eq!(Date::at(start + DAY_MS - 1), Date::at(start));
    }
}
