use quadrille_study::courses::{CourseProgress, Heading, Outline};
use quadrille_table::format::{self, Reading, Stored};

fn outline(lessons: &[(&'static str, usize)]) -> Outline {
    let heading = |&(slug, tasks): &(&'static str, usize)| Heading { slug, ideas: &[], tasks };
    Outline { course: "gomoku", lessons: Vec::from_iter(lessons.iter().map(heading)).leak() }
}

fn having_done(outline: Outline, tasks: &[(usize, usize)]) -> CourseProgress {
    let mut progress = CourseProgress::default();
    tasks.iter().for_each(|&(lesson, task)| progress.finish_task(outline, lesson, task));
    progress
}

#[test]
fn a_lesson_is_done_with_all_of_its_tasks_in_any_order() {
    let course = outline(&[("five", 3), ("reading", 0)]);
    let mut progress = having_done(course, &[(0, 2), (0, 0), (0, 0)]);
    assert_eq!((progress.next_task(course, 0), progress.lessons_done(course)), (Some(1), 0));
    progress.finish_task(course, 0, 1);
    assert_eq!((progress.next_lesson(course), progress.lessons_done(course)), (Some(1), 1));
    progress.finish(course, 1);
    assert_eq!(progress.next_lesson(course), None);
    assert_eq!(progress.lessons_done(Outline { course: "ultimate", ..course }), 0);
}

#[test]
fn a_new_lesson_or_task_undoes_nothing() {
    let progress = having_done(outline(&[("five", 2)]), &[(0, 0), (0, 1)]);
    let later = outline(&[("new", 2), ("five", 3)]);
    assert_eq!([0, 1].map(|lesson| progress.is_done(later, lesson)), [false, true]);
    assert_eq!(progress.next_task(later, 1), Some(2));
}

#[test]
fn two_devices_finish_a_lesson_between_them() {
    let course = outline(&[("five", 2)]);
    let (mut here, there) = (having_done(course, &[(0, 0)]), having_done(course, &[(0, 1)]));
    assert!(!format::depends_on_order(&here, &there));
    here.merge(there.clone());
    let merged = here.clone();
    here.merge(there);
    assert_eq!((here.lessons_done(course), &here), (1, &merged));
}

#[test]
fn it_is_saved_by_slug_and_damage_costs_only_itself() {
    let progress = having_done(outline(&[("five", 1)]), &[(0, 0)]);
    let text = r#"{"version":3,"data":{"lessons":["gomoku/five"],"tasks":["gomoku/five/1"]}}"#;
    let read = |text: &str| format::read::<CourseProgress>(CourseProgress::NAME, text);
    assert_eq!(format::write(&progress), text);
    assert_eq!(read(text), Reading::Whole(progress.clone()));
    assert_eq!(read(&text.replace('[', "[7,")), Reading::Salvaged(progress));
}
