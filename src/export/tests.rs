use super::*;

fn render(query: &str, captions: bool) -> Result<String, ImageError> {
    render_svg(Given::from_query(query).0, captions)
}

fn record(query: &str, motion: Motion) -> Frames {
    let mut recorder = Recorder::new(Link::parse(query, Host::Embed).0, motion, true).unwrap();
    std::iter::repeat_with(|| recorder.work().unwrap()).flatten().next().unwrap()
}

#[test]
fn an_animation_has_a_frame_for_each_step_and_lingers_on_solutions() {
    let durations =
        |query| -> Vec<_> { record(query, Motion::Animation).frames.iter().map(|frame| frame.duration_ms).collect() };
    assert_eq!(durations("n=4&from=29&to=32"), [500, 500, 1700, 2000]);
    assert_eq!(durations("n=4&from=5&to=5"), [2000]);
    assert_eq!(durations("n=4&speed=30").len(), 79);
    assert_eq!(durations("n=4&brief").len(), 1 + 16 + 16 + 2);
    assert_eq!(durations("mode=walkthrough").len(), 30);
}

#[test]
fn the_whole_four_queens_search_fits_30_kb() {
    let size = render("n=4&loop", true).unwrap().len();
    assert!(size <= 30_000, "{size} bytes");
}

#[test]
fn an_image_needs_nothing_from_outside() {
    let svg = render("n=4&to=9&attacks=counts", true).unwrap();
    for barred in ["var(", "light-dark", "<script", "url(", "@import", "/*"] {
        assert!(!svg.contains(barred), "{barred}");
    }
}

#[test]
fn what_cannot_be_an_image_is_refused_with_the_limit() {
    let cases = [
        ("n=6&loop", "at most 500 frames"),
        ("n=32&step=900000000000000", "1,000,000,000 at the latest"),
        ("n=4&loop&speed=max", "at most 30 steps a second"),
        ("n=4&step=79", "steps 0 to 78"),
        ("n=40", "from 1 to 32"),
        ("mode=play&loop", "no steps to animate"),
    ];
    for (query, limit) in cases {
        let refusal = render(query, true).unwrap_err().to_string();
        assert!(refusal.contains(limit) && !refusal.contains("ignored") && !refusal.contains("is used"), "{refusal}");
    }
}

#[test]
fn a_base_address_is_read_as_people_paste_it() {
    let folder = BaseAddress::parse("https://example.com/q/");
    for text in
        [" https://example.com/q ", "https://example.com/q/index.html?n=4#top", "https://example.com/q/n-queens.js"]
    {
        assert_eq!(BaseAddress::parse(text), folder);
    }
    for text in ["", "example.com", "javascript:alert(1)", "https://"] {
        assert!(BaseAddress::parse(text).is_err(), "{text}");
    }
}

#[test]
fn local_addresses_are_told_from_public_ones() {
    let is_local = |text| BaseAddress::parse(text).unwrap().is_local();
    for text in
        ["http://localhost:8080", "http://127.0.0.1/", "http://[::1]:80/", "http://192.168.1.4/q", "http://Mac.LOCAL"]
    {
        assert!(is_local(text), "{text}");
    }
    for text in ["https://example.com/localhost", "/nqueens", "https://localhost.example.com"] {
        assert!(!is_local(text), "{text}");
    }
}

#[test]
fn an_address_stays_text_in_a_snippet() {
    let base = BaseAddress::parse("https://example.com/\"><b>").unwrap();
    let snippets = Snippets::new(&Link::parse("", Host::Page).0, &base);
    for snippet in [snippets.element, snippets.iframe] {
        assert!(snippet.contains("/&quot;&gt;&lt;b&gt;/") && !snippet.contains("<b>"));
    }
}

#[test]
fn the_fallback_link_names_panels_only_if_the_author_chose_them() {
    let base = BaseAddress::parse("https://example.com/").unwrap();
    let element = |query| Snippets::new(&Link::parse(query, Host::Embed).0, &base).element;
    assert!(element("mode=compare").contains("index.html?mode=compare\""));
    assert!(element("panels=tree").contains("index.html?panels=tree\""));
}
