use super::*;
use crate::{
    jobs::Failure,
    modes::solutions::{counting::Progress, download::Download},
    puzzle::board::Symmetry,
    puzzle::solutions::Count,
    puzzle::timeline::Goal,
    puzzle::write::Format,
    words::keyword::Keyword,
};

fn board(model: &Model) -> String {
    model.state().picture().queens.to_string()
}

fn requests(model: &Model) -> Vec<Request> {
    model.state().requests()
}

fn progress(model: &Model) -> Progress {
    model.shown::<modes::solutions::State>().counting.progress()
}

#[test]
fn a_solution_opens_by_its_number_and_leads_to_the_step_that_finds_it() {
    for query in ["solution=92", "unique&solution=12", "queens=d5&solution=3", "queens=d5&unique&solution=4"] {
        for image in Symmetry::ALL {
            let browsing =
                after(&format!("mode=solutions&{query}"), &actions![modes::solutions::Action::ShowMember(image)]);
            let onward = browsing.shown::<modes::solutions::State>().onward(&browsing.link().settings).unwrap();
            let searching = open(&onward.to_query(Host::Page));
            assert!(searching.state().mode() == Mode::Search && searching.state().picture().solved);
            assert_eq!(board(&searching), board(&browsing), "{query}, {image:?}");
        }
    }
    let large = open("mode=solutions&n=15&solution=1");
    assert_eq!(large.shown::<modes::solutions::State>().onward(&large.link().settings).unwrap().mode, Mode::Play);
}

#[test]
fn a_number_past_the_end_is_named_with_the_total() {
    for query in ["mode=solutions&solution=93", "solution=93"] {
        let problem = open(query).problem_text();
        assert!(problem.contains("93") && problem.contains("92"), "{problem}");
    }
}

#[test]
fn families_add_up_to_the_total() {
    let sum = |n| told(&open(&format!("mode=solutions&unique&n={n}"))).replace('\u{a0}', " ");
    assert!(sum(8).ends_with("12 families. As families × members: 92 = 11 × 8 + 1 × 4."));
    assert!(sum(5).ends_with("2 families. As families × members: 10 = 1 × 8 + 1 × 2."));
}

#[test]
fn clicks_filter_the_list_unless_the_queens_would_clash() {
    assert!(told(&after("mode=solutions", &click(8, "b4 d5"))).starts_with("2 solutions with d5 and b4"));
    assert_eq!(board(&after("mode=solutions", &click(8, "b4 b5"))), "b4");
    assert!(told(&after("mode=solutions&n=4", &click(4, "a4"))).starts_with("No solution exists with a4"));
}

#[test]
fn a_list_with_no_total_grows_a_page_at_a_time_and_can_be_stopped() {
    let mut model = after("mode=solutions&n=18", &actions![Control::ShowTiles(100..130)]);
    assert_eq!(model.state().activity().solutions_found, 360);
    model.act(Control::Go(Goal::Solution(600_000_000)));
    model.work();
    model.act(Control::Pause);
    settle(&mut model);
    assert!(model.state().activity().solutions_found < 1000 && model.link().settings.solution.is_none());
}

#[test]
fn stopping_the_list_leaves_the_count_running() {
    let mut model = after("mode=solutions&n=18", &actions![modes::solutions::Action::SetCounting(true)]);
    model.act(Control::Go(Goal::Solution(600_000_000)));
    model.act(modes::solutions::Action::StopListing);
    assert!(!model.state().is_running());
    assert!(matches!(progress(&model), Progress::Running { .. }));
}

#[test]
fn a_long_index_can_be_stopped_and_taken_up_again_and_the_count_waits_for_it() {
    let is_count = |request: &Request| matches!(request, Request::Count { .. });
    for resume in [Control::Play, Control::Go(Goal::Solution(2_279_184))] {
        let mut model = after("mode=solutions&n=8", &[]);
        model.act(Action::change(|settings| settings.resize(crate::Size::new(15).unwrap())));
        assert!(!requests(&model).is_empty() && !requests(&model).iter().any(is_count));
        model.act(modes::solutions::Action::StopListing);
        settle(&mut model);
        assert!(requests(&model).is_empty() && !model.state().activity().is_done);
        model.act(resume);
        settle(&mut model);
        assert_eq!(model.state().activity().solutions_found, 2_279_184);
        assert!(requests(&model).iter().any(is_count));
    }
}

#[test]
fn shards_add_up_in_any_order_and_count_once() {
    let mut model = open("mode=solutions&n=15");
    for request in requests(&model).into_iter().rev() {
        model.worker_replied(&answer(request.clone()));
        model.worker_replied(&answer(request));
    }
    assert_eq!(progress(&model), Progress::Done(Count { total: 2_279_184, unique: 285_053 }));
}

#[test]
fn a_long_count_waits_for_a_click_tells_the_time_left_and_never_hides_a_failure() {
    let mut model = open("mode=solutions&n=18");
    assert_eq!(requests(&model), []);
    model.act(modes::solutions::Action::SetCounting(true));
    for request in requests(&model).into_iter().take(28) {
        model.worker_replied(&replied(request, Reply::Count(Count::default())));
    }
    // 100 of the 128 shards are left, at a second each on two workers.
    assert_eq!(progress(&model), Progress::Running { thousandths: 218, seconds_left: Some(51) });
    model.worker_replied(&replied(requests(&model).remove(0), Reply::Failed(Failure::Garbled)));
    assert_eq!((progress(&model), requests(&model)), (Progress::Failed(Failure::Garbled), vec![]));
}

#[test]
fn a_download_is_as_large_as_announced() {
    for &(_, format) in Format::WORDS {
        for n in [1, 3, 11] {
            let mut model = after(
                &format!("mode=solutions&n={n}"),
                &actions![modes::solutions::Action::SetFormat(format), modes::solutions::Action::SetDownloading(true)],
            );
            model.worker_replied(&answer(requests(&model).remove(0)));
            let browse = model.shown::<modes::solutions::State>();
            let Download::Written(text) = &browse.download else {
                panic!("{:?}", browse.download);
            };
            assert_eq!(text.len() as u64, browse.file_size().unwrap().bytes, "{format:?} at {n}");
        }
    }
    let too_large = after("mode=solutions&n=15", &actions![modes::solutions::Action::SetDownloading(true)]);
    assert_eq!(too_large.shown::<modes::solutions::State>().download, Download::Idle);
}
