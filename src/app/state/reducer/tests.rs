use super::*;
use crate::base::units::{GIB, MIB};
use crate::base::words::in_terminal;
use crate::labs::impala::settings::HOSTS;
use crate::labs::spark::settings::{EXECUTOR_MEMORY, FRACTION};
use crate::labs::viewpoint::Opening;
use crate::labs::{examples, impala, pyspark, spark};
use crate::scenario::poke::Anchor;
use crate::scenario::provenance::Origin;
use crate::scenario::settings::Value;

fn at(fragment: &str) -> State {
    let mut state = State::default();
    state.go_to(Link::parse(fragment));
    state
}

fn scenario(state: &State) -> &LabScenario {
    state.link.lab_scenario().unwrap()
}

fn set(setting: &'static Setting, value: Value) -> Action {
    Action::Edit(Edit::set(setting, value))
}

fn load(scenario: LabScenario) -> Action {
    Action::load(Opening::from(scenario))
}

fn open_lesson(lesson: &'static Lesson) -> Action {
    Action::Lesson(LessonAction::Open(lesson))
}

#[test]
fn a_lab_is_found_as_it_was_left_after_another_program_has_taken_over() {
    let mut before = at("#/spark");
    before.act(set(FRACTION, Value::Number(0.8)));
    before.act(Action::Pin(before.link.lab_scenario().cloned()));
    before.go_to(Link::parse("#/case"));
    let mut after = State::taking_over(&before.handover());
    after.go_to(Link::parse("#/spark"));
    assert!(value(&after, FRACTION) == Value::Number(0.8) && after.link.viewpoint.pinned.is_some());
}

fn value(state: &State, setting: &Setting) -> Value {
    scenario(state).value(setting, state.link.viewpoint.at).unwrap()
}

fn first_poke(state: &State) -> Poke {
    let report = state.outcome.as_ref().unwrap().report().unwrap();
    report
        .story(state.link.viewpoint.at, scenario(state).view(state.link.viewpoint.view))
        .pokes(None, Some(0))
        .remove(0)
}

#[test]
fn a_change_is_run_and_keeps_the_moment() {
    let mut state = at("#/spark");
    let before = state.outcome.clone();
    state.act(set(EXECUTOR_MEMORY, Value::Bytes(8 * GIB)));
    assert_eq!(value(&state, EXECUTOR_MEMORY), Value::Bytes(8 * GIB));
    assert!(state.outcome != before && state.cue.cue == Cue::Changed);
}

#[test]
fn a_refusal_by_the_engine_is_an_outcome_but_an_impossible_value_changes_nothing() {
    let mut state = at("#/spark");
    state.act(set(EXECUTOR_MEMORY, Value::Bytes(256 * MIB)));
    assert!(state.notice.is_none() && state.outcome.as_ref().unwrap().report().is_none());

    let mut state = at("#/impala");
    let before = state.link.clone();
    let memory = InForce { setting: impala::settings::HOST_MEMORY, value: Value::Bytes(GIB) };
    state.act(Action::Edit(Edit::Set(vec![memory, InForce { setting: HOSTS, value: Value::Count(0) }])));
    assert!(state.notice.is_some() && state.link == before);
}

#[test]
fn a_lab_is_found_as_it_was_left_in_the_language_of_now() {
    let mut state = at("#/spark?lang=fr");
    state.act(set(FRACTION, Value::Number(0.8)));
    state.go_to(Link::parse("#/impala"));
    assert_eq!(scenario(&state).lab(), &impala::LAB);
    state.act(Action::Language(Language::ENGLISH));
    state.go_to(Link::parse("#/spark"));
    assert_eq!(value(&state, FRACTION), Value::Number(0.8));
    assert_eq!(state.link.language, Some(Language::ENGLISH));
}

#[test]
fn a_bad_link_keeps_what_is_shown_or_else_opens_its_lab() {
    let mut state = at("#/impala?s=damaged");
    assert!(state.notice.is_some() && *scenario(&state) == examples::opening(&impala::LAB));
    state.act(set(HOSTS, Value::Count(7)));
    state.go_to(Link::parse("#/nowhere"));
    assert!(state.notice.is_some() && value(&state, HOSTS) == Value::Count(7));
}

#[test]
fn an_assumed_setting_becomes_the_users_own_when_it_is_set() {
    let mut state = at("#/impala?example=published-1&yours=&wanted=hosts");
    state.act(set(HOSTS, Value::Count(7)));
    state.act(set(HOSTS, Value::Count(8)));
    assert_eq!(Origin::of(scenario(&state), HOSTS, 0.into()), Some(Origin::Yours));
    assert!(state.link.viewpoint.wanted.is_empty());
}

#[test]
fn a_lesson_opens_in_its_own_lab_and_view_and_waits_for_its_guess() {
    let state = at("#/spark?lesson=stages");
    assert_eq!(state.link.route, Some(Route::Pyspark));
    assert_eq!(state.link.viewpoint.view, Some(&pyspark::views::STAGES));
    assert_eq!(state.cue.cue, Cue::Highlight);
    assert_eq!(at("#/spark?lesson=eviction").cue.cue, Cue::At(0.0));
}

#[test]
fn a_poke_adds_to_the_scenario_and_shows_its_event() {
    let mut state = at("#/impala");
    let listed = scenario(&state).item_count();
    state.act(Action::Edit(Edit::Poke(first_poke(&state))));
    assert_eq!(state.link.viewpoint.at.item, listed);
    assert_eq!(state.cue.cue, Cue::Show(Anchor::Arrival(listed)));
}

#[test]
fn a_poke_can_lead_to_another_lab() {
    let mut state = at("#/pyspark?view=processes");
    state.act(Action::Edit(Edit::Poke(first_poke(&state))));
    assert_eq!(state.link.route, Some(Route::Spark));
}

#[test]
fn the_item_in_hand_is_always_one_that_exists() {
    let state = at("#/impala?example=published-1&item=99");
    assert_eq!(state.link.viewpoint.at.item, scenario(&state).item_count() - 1);
}

fn type_in(state: &mut State, name: &str, text: &str) -> Option<String> {
    let setting = Setting::named(name).unwrap();
    state.act(Action::Edit(Edit::Type { setting, text: text.into() }));
    state.remarks.on(setting).map(|(Remark::Refused { reason: told, .. } | Remark::Replaced(told))| in_terminal(told))
}

#[test]
fn refused_text_stays_until_the_fields_stand_for_something_else() {
    let moves: [fn(&mut State); 4] = [
        |state| state.go_to(Link::parse("#/spark?example=spark-one-dataset")),
        |state| state.act(load(examples::opening(&spark::LAB))),
        |state| state.act(Action::Edit(Edit::Select(1.into()))),
        |state| state.act(open_lesson(Lesson::named("heap").unwrap())),
    ];
    for change in moves {
        let mut state = at("#/spark");
        assert!(type_in(&mut state, "executor_memory", "lots").is_some());
        assert_eq!(type_in(&mut state, "cores", "3"), None);
        assert!(state.remarks.on(EXECUTOR_MEMORY).is_some());
        let sheet = state.remarks.sheet;
        change(&mut state);
        assert!(state.remarks.on(EXECUTOR_MEMORY).is_none() && state.remarks.sheet != sheet);
    }
}

#[test]
fn a_value_that_is_replaced_says_what_was_taken_and_one_that_is_refused_gives_the_real_limit() {
    let cases = [
        ("pyspark?example=pyspark-gzip", "data_size", "14g", "“14g” was taken as 10400m."),
        ("impala", "timeout", "0", "“0” was taken as 60 s."),
        ("impala", "hosts", "0", "Hosts in the cluster: The least it can be is 1, not 0."),
        ("impala", "hosts", "1e9", "Hosts in the cluster: The most it can be is 10000, not 1000000000."),
        ("spark", "cores", "0", "Cores per executor: The least it can be is 1, not 0."),
        ("spark", "cores", "1e12", "The most it can be is 1024"),
        ("spark", "blocks", "1e9", "the limit is 200000 moves in a workload"),
        ("pyspark", "kept", "150%", "The most it can be is 100%, not 150%."),
    ];
    for (route, name, text, told) in cases {
        let remark = type_in(&mut at(&format!("#/{route}")), name, text).expect(name);
        assert!(remark.contains(told), "{remark}");
    }
}

#[test]
fn no_field_answers_with_a_path_into_the_file() {
    for scenario in examples::of_every_shape() {
        for InForce { setting, .. } in scenario.settings(0) {
            for text in ["0", "0.0001", "8e15"] {
                let mut state = State::default();
                state.act(load(scenario.clone()));
                let remark = type_in(&mut state, setting.name, text).unwrap_or_default();
                assert!(!remark.contains("should be") && !remark.contains("92233"), "{remark}");
            }
        }
    }
}

#[test]
fn choosing_a_pool_moves_no_query_and_the_sliders_edit_that_pool() {
    let mut state = at("#/impala?example=impala-shared-hosts");
    let queries = scenario(&state).document()["queries"].clone();
    state.act(Action::Edit(Edit::Select(Selection { item: 0, pool: Some(1) })));
    type_in(&mut state, "pool_memory", "3g");
    let document = scenario(&state).document();
    assert_eq!(document["queries"], queries);
    assert_eq!([0, 1].map(|pool| &document["pools"][pool]["max_mem_resources"]), ["8g", "3g"]);
}

#[test]
fn only_the_users_own_solution_earns_credit() {
    let mut own = at("#/impala?lesson=forty");
    type_in(&mut own, "max_limit", "40m");
    assert_eq!(own.attempt.credit, Credit::Earned);

    let mut linked = at(&own.link.to_fragment().unwrap());
    type_in(&mut linked, "max_limit", "45m");
    assert_eq!(linked.attempt.credit, Credit::Linked);

    let mut shown = at("#/impala?lesson=forty");
    shown.act(Action::Lesson(LessonAction::ShowSolution));
    type_in(&mut shown, "max_limit", "39m");
    type_in(&mut shown, "max_limit", "40m");
    assert_eq!(shown.attempt.credit, Credit::Shown);
    shown.act(open_lesson(Lesson::named("forty").unwrap()));
    type_in(&mut shown, "max_limit", "40m");
    assert_eq!(shown.attempt.credit, Credit::Earned);
}

#[test]
fn a_question_holds_the_playback_but_not_in_a_link_to_a_moment_or_in_an_embed() {
    let mut asked = at("#/impala?lesson=times-hosts");
    asked.act(Action::Cue(Cue::StepForward));
    assert!(asked.attempt.is_guessing() && asked.cue.cue == Cue::At(0.0));
    assert!(at(&asked.link.to_fragment().unwrap()).attempt.is_guessing());
    for fragment in ["#/impala?lesson=times-hosts&t=1", "#/pyspark?lesson=partitions&embed=cores"] {
        assert!(!at(fragment).attempt.is_guessing(), "{fragment}");
    }
}

#[test]
fn a_pin_outlasts_another_example_but_not_another_kind() {
    let mut state = at("#/impala");
    state.act(Action::Pin(state.link.lab_scenario().cloned()));
    state.act(load(examples::named("published-1").unwrap()));
    assert_eq!(state.link.viewpoint.pinned, Some(examples::opening(&impala::LAB)));
    state.act(load(examples::opening(&spark::LAB)));
    assert_eq!(state.link.viewpoint.pinned, None);
}

#[test]
fn a_saved_file_keeps_all_that_a_link_does() {
    for address in ["#/pyspark?view=stages&measure=waves", "#/impala?example=impala-shared-hosts&item=2&pool=1"] {
        let mut state = at(address);
        state.act(Action::Pin(state.link.lab_scenario().cloned()));
        let link = state.link.at_moment(2.5);
        let opened = Link::of_file(Document::from_json(&link.to_file().unwrap()).unwrap()).unwrap();
        assert_eq!(opened.to_fragment(), link.to_fragment());
        let mut elsewhere = at("#/spark");
        elsewhere.act(Action::load(opened));
        assert_eq!((elsewhere.cue.cue, elsewhere.link.viewpoint), (Cue::At(2.5), state.link.viewpoint));
    }
}

#[test]
fn a_drag_is_compared_with_its_start_until_the_next_one_or_play() {
    let drag =
        |gib: i64| Action::Edit(Edit::Drag(InForce { setting: EXECUTOR_MEMORY, value: Value::Bytes(gib << 30) }));
    let was = |state: &State| state.last_change.as_ref().map(|change| (change.was.value, change.is_held));
    let mut state = at("#/spark?example=spark-one-dataset");
    state.act(drag(5));
    state.act(drag(6));
    assert_eq!(was(&state), Some((Value::Bytes(4 << 30), true)));
    state.act(Action::Edit(Edit::Release));
    assert_eq!(was(&state), Some((Value::Bytes(4 << 30), false)));
    state.act(drag(7));
    assert_eq!(was(&state), Some((Value::Bytes(6 << 30), true)));
    state.act(Action::Cue(Cue::PlayOrPause));
    assert_eq!(was(&state), None);
}

#[test]
fn a_submitted_query_goes_to_the_pool_in_hand() {
    let mut state = at("#/impala?example=impala-shared-hosts&pool=1");
    let scenario = state.link.lab_scenario().unwrap();
    let story = scenario.run().unwrap().story(state.link.viewpoint.at, scenario.view(None));
    state.act(Action::Edit(Edit::Poke(story.pokes(None, None).remove(0))));
    assert_eq!(state.link.lab_scenario().unwrap().document()["queries"][4]["pool"], "root.adhoc");
}

#[test]
fn a_task_started_by_hand_needs_a_core_can_leave_others_unfinished_and_can_be_taken_back() {
    let mut state = at("#/spark?example=spark-static-wall");
    let before = state.outcome.as_ref().unwrap().report().unwrap().verdict();
    let start = |state: &mut State, beat| {
        let story = state.outcome.as_ref().unwrap().report().unwrap().story(0, scenario(state).view(None));
        state.act(Action::Edit(Edit::Poke(story.pokes(None, beat).remove(1))));
    };
    start(&mut state, None);
    start(&mut state, Some(0));
    assert_eq!(state.outcome.as_ref().unwrap().report().unwrap().verdict().name(), "unfinished");
    start(&mut state, Some(1));
    assert!(state.notice.as_ref().unwrap().to_string().contains("All 2 cores are busy"));
    while let Some(undoing) = scenario(&state).model().undoings().pop() {
        state.act(Action::Edit(Edit::Poke(undoing)));
    }
    assert_eq!(state.outcome.as_ref().unwrap().report().unwrap().verdict(), before);
}
