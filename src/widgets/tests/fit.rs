use crate::widgets::fit::Fit;

#[test]
fn short_content_is_centred_and_tall_content_is_scaled() {
    let short = Fit::default().measured(300.0, 500.0);
    assert_eq!((short.scale(), short.margin(), short.overflows()), (1.0, 100.0, false));
    let tall = Fit::default().measured(800.0, 600.0);
    assert_eq!((tall.scale(), tall.margin(), tall.overflows()), (0.75, 0.0, false));
}

#[test]
fn content_stays_where_it_is_while_it_has_room() {
    let fit = Fit::default().measured(400.0, 500.0);
    let margins = [300.0, 450.0, 480.0].map(|content| fit.measured(content, 500.0).margin());
    assert_eq!(margins, [50.0, 50.0, 20.0]);
}

#[test]
fn a_tiny_frame_scrolls_instead() {
    let fit = Fit::default().measured(800.0, 150.0);
    assert_eq!((fit.scale(), fit.overflows()), (0.5, true));
}
