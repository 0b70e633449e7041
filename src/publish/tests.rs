use super::*;
use crate::words::Lang;

const HEIGHTS: Heights = Heights { wide: 400, on_phones: 500 };

fn image(query: &str, format: ImageFormat) -> Result<Image, ImageError> {
    make_image(Query::parse(query).0, format, true, None)
}

fn render(query: &str) -> Result<String, ImageError> {
    Ok(image(query, ImageFormat::Svg)?.svg())
}

/// The texts of a still image, in order.
fn texts(query: &str) -> Vec<String> {
    let svg = render(query).unwrap();
    svg.split("</text>")
        .filter(|piece| piece.contains("<text"))
        .map(|piece| piece.rsplit('>').next().unwrap().to_owned())
        .collect()
}

#[test]
fn an_animation_has_a_frame_for_each_step_and_lingers_on_solutions() {
    let durations = |query| image(query, ImageFormat::Svg).unwrap().durations_ms;
    assert_eq!(durations("n=4&from=29&to=32"), [500, 500, 1700, 2000]);
    assert_eq!(durations("n=4&from=5&to=5"), [2000]);
    assert_eq!(durations("n=4&speed=30&loop").len(), 79);
    assert_eq!(durations("n=4&brief&loop").len(), 1 + 16 + 16 + 2);
    assert_eq!(durations("mode=walkthrough&loop").len(), 30);
}

#[test]
fn the_whole_four_queens_search_fits_32_kb() {
    let size = render("n=4&loop").unwrap().len();
    assert!(size <= 32_000, "{size} bytes");
}

#[test]
fn an_image_needs_nothing_from_outside() {
    let svg = render("n=4&to=9&attacks=counts").unwrap();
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
        ("n=32&to=499&attacks=counts", "leave out the counts"),
        ("view=tree", "open one path"),
        ("n=32&view=tree&rejected", "open one path"),
        ("n=6&view=tree&nodes=boards", "as dots"),
        ("n=4&view=tree&expand=a4+b3", "names b3"),
        ("view=strip", "End it before step 120"),
        ("n=9&view=gallery", "Use a smaller board"),
        ("n=32&view=gallery", "Use a smaller board"),
        ("n=15&view=map", "needs a last step"),
        ("n=32&solution=100000", "Solution 100,000 is too far"),
    ];
    for (query, limit) in cases {
        let refusal = render(query).unwrap_err().to_string();
        assert!(refusal.contains(limit) && !refusal.contains("ignored") && !refusal.contains("is used"), "{refusal}");
    }
}

#[test]
fn the_first_solution_of_the_largest_board_is_in_reach() {
    assert!(texts("n=32&solution=1").concat().contains("Solution 1"));
}

#[test]
fn a_png_has_double_the_pixels_unless_that_is_too_many() {
    let width = |query| image(query, ImageFormat::Png).unwrap().size().0;
    assert_eq!(width("n=4&view=strip"), 1600);
    assert_eq!(width("n=32&view=strip&to=119"), 800);
}

#[test]
fn a_tree_names_rejected_squares_in_its_language() {
    let texts = texts("n=4&view=tree&nodes=boards&rejected&to=4&lang=es");
    assert!(texts.contains(&"atacada".to_owned()) && !texts.contains(&"attacked".to_owned()));
}

#[test]
fn an_animation_starts_where_the_figure_does() {
    let frames = |query| image(query, ImageFormat::Svg).unwrap().frames;
    assert_eq!(frames("n=4&step=60&autoplay").len(), 19);
    assert_eq!(frames("n=4&step=60&loop").len(), 79);
    assert!(frames("n=4&step=60&loop")[0].description.ends_with("queens on d4 and a3."));
    assert_eq!(frames("mode=walkthrough&chapter=all-solutions&from=9&to=21").len(), 8);
    assert_eq!(image("n=4&step=60&loop", ImageFormat::Png).unwrap().frames.len(), 1);
}

#[test]
fn each_view_has_what_its_settings_ask_for() {
    let shown = |query: &str| {
        texts(&format!("{query}&panels=none"))
            .into_iter()
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(shown("n=4&view=strip&from=1&to=10&brief"), "Place a4, Place c3, Take back c3, Place d3");
    assert_eq!(shown("n=4&view=tree&step=8"), "a4, c3, dead end");
    assert_eq!(shown("n=4&view=tree&from=22&to=31"), "b4, d3, a2, c1, solution");
    assert_eq!(shown("n=4&view=tree&order=columns&step=4&labels=index"), "(0,\u{a0}0), (2,\u{a0}1)");
    assert_eq!(shown("n=4&view=tree&depth=1"), "a4, no solution, b4, 1 solution, c4, 1 solution, d4, no solution");
    assert!(shown("n=4&view=tree&expand=a4").starts_with("a4, c3, dead end, d3, no solution, b4, 1 solution"));
    // The root, and the 60 squares that the search tries.
    assert!(shown("n=4&view=tree&nodes=dots&rejected&numbered").ends_with("61, ×"));
    assert!(shown("view=gallery").ends_with("91, 92") && shown("view=gallery&unique").ends_with("11, 12"));
    assert_eq!(shown("view=gallery&queens=b4+d5"), "1, 2");
    assert_eq!(shown("n=3&view=gallery"), "No solution");
    assert!(shown("view=map&from=100&to=200").contains("step 100, step 200"));
}

#[test]
fn the_authors_words_stay_text_and_keep_their_case() {
    let query = "n=4&panels=none&text=b3:%3CB%3E%26%01&caption=A+*b*+%3C/svg%3E%00";
    assert_eq!(texts(query)[9..], ["&lt;B&gt;&amp;", "A *b* &lt;/svg&gt;"]);
}

#[test]
fn a_still_is_plain_shapes_with_their_paint_on_them() {
    let svg = render("n=4&step=9&theme=light").unwrap();
    for barred in ["<use", "<style", "class="] {
        assert!(!svg.contains(barred), "{barred}");
    }
}

#[test]
fn an_image_has_the_code_panel() {
    assert!(texts("n=4&step=1&panels=code&test=bits").contains(&"free".to_owned()));
}

#[test]
fn a_base_address_is_read_as_people_paste_it() {
    let folder = BaseAddress::parse("https://example.com/q/");
    for text in [
        " https://example.com/q ",
        "https://example.com/q/index.html?n=4#top",
        "https://example.com/q/n-queens.js",
        "https://example.com/q/Article.HTML",
    ] {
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
    let snippets = Snippets::new(&Link::parse("", Host::Page).0, &base, HEIGHTS, None, Lang::ENGLISH);
    for snippet in [snippets.element, snippets.iframe] {
        assert!(snippet.contains("/&quot;&gt;&lt;b&gt;/") && !snippet.contains("<b>"));
    }
}

#[test]
fn the_fallback_link_names_panels_only_if_the_author_chose_them() {
    let base = BaseAddress::parse("https://example.com/").unwrap();
    let element =
        |query| Snippets::new(&Link::parse(query, Host::Embed).0, &base, HEIGHTS, None, Lang::ENGLISH).element;
    assert!(element("mode=compare").contains("index.html?mode=compare\""));
    assert!(element("panels=tree").contains("index.html?panels=tree\""));
}
