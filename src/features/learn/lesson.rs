//! What every lesson has: its bar, its text, and the way from its idea through its positions.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_table::Route;

use super::summary::AfterCourse;
use crate::browser::{address, dom};
use crate::components::ui::{Button, Icon, IconButton, Keyed, icons};
use crate::components::{MessageLine, focus_board};
use crate::store::{AppStore, Syllabus, page_signal};
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub syllabus: Syllabus,
    /// Its place in the course.
    pub index: usize,
    /// The position in play, or `None` while the idea is shown.
    task: RwSignal<Option<usize>>,
    /// How often a part has been opened, so that opening it again starts it again.
    openings: RwSignal<u32>,
}

impl Lesson {
    /// A lesson that was left halfway goes on from there.
    pub fn new(syllabus: Syllabus, index: usize) -> Self {
        let is_halfway = || syllabus.tasks_done(index) > 0 && !syllabus.is_done(index);
        let task = untrack(|| syllabus.next_task(index).filter(|_| is_halfway()));
        let (task, openings) = (page_signal("task", task), page_signal("openings", 0));
        Self { syllabus, index, task, openings }
    }

    /// A signal that outlasts a change of language, but not the opening of another part.
    pub fn signal<T: Send + Sync + 'static>(self, name: &str, first: T) -> RwSignal<T> {
        page_signal(&format!("{name} {}", self.openings.get_untracked()), first)
    }

    pub fn text(self) -> String {
        t!(&self.syllabus.outline.text_id(self.index))
    }

    pub fn finish_task(self, task: usize) {
        self.syllabus.finish_task(self.index, task);
    }

    fn opener(self) -> impl Fn(Option<usize>) + Copy + Send + Sync {
        let announcer = AppStore::from_context().announcer;
        move |task| {
            announcer.clear_message();
            self.task.set(task);
            *self.openings.write() += 1;
        }
    }

    /// The next position, or after the last any that was skipped.
    fn task_after(self, task: usize) -> Option<usize> {
        let is_last = task + 1 == self.syllabus.tasks(self.index);
        if is_last { self.syllabus.next_task(self.index) } else { Some(task + 1) }
    }
}

/// The page of a lesson in a game. Each part gives the turn line, the stage and the controls.
#[component]
pub fn LessonPage(
    lesson: Lesson,
    /// Shows the idea, or sets the position of that number.
    #[prop(into)]
    part: Callback<(Option<usize>,), AnyView>,
) -> impl IntoView {
    let Lesson { task, openings, .. } = lesson;
    view! {
        <div class="play single puzzle course-lesson" class:showing-idea=move || task.get().is_none()>
            <LessonBar lesson><Parts lesson /></LessonBar>
            <p class="panel lesson-text">{lesson.text()}</p>
            <Keyed key=move || openings.get()>{part.run((task.get_untracked(),))}</Keyed>
        </div>
    }
}

/// The way back to the course, and the lesson's number and title.
#[component]
pub fn LessonBar(lesson: Lesson, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Lesson { syllabus, index, .. } = lesson;
    let course = address::href(&Route::Course(syllabus.course));
    view! {
        <div class="lesson-bar">
            <div>
                <a class="way-back" href=course title=t!("all-lessons")>
                    <Icon outline=icons::PREVIOUS />
                    {t!("lesson-number", number = index + 1, lessons = syllabus.lessons())}
                </a>
                <h2>{syllabus.title(index)}</h2>
            </div>
            {children.map(|children| children())}
        </div>
    }
}

/// A button for the idea, and one for each position.
#[component]
fn Parts(lesson: Lesson) -> impl IntoView {
    let (Lesson { syllabus, index, .. }, open) = (lesson, lesson.opener());
    let button = move |task: Option<usize>| {
        let is_done = Memo::new(move |_| task.is_some_and(|it| syllabus.is_task_done(index, it)));
        let label = move || match task {
            None => t!("lesson-idea"),
            Some(task) if is_done.get() => t!("lesson-task-done", number = task + 1),
            Some(task) => t!("lesson-task", number = task + 1),
        };
        let face = move || match task {
            None => EitherOf3::A(view! { <Icon outline=icons::BOOK /> }),
            Some(_) if is_done.get() => EitherOf3::B(view! { <Icon outline=icons::TICK /> }),
            Some(task) => EitherOf3::C(task + 1),
        };
        view! {
            <button
                type="button"
                class="pip"
                class:done=is_done
                aria-label=label
                title=label
                aria-current=move || (lesson.task.get() == task).then_some("step")
                on:click=move |_| open(task)
            >
                {face}
            </button>
        }
    };
    let parts = [None].into_iter().chain((0..syllabus.tasks(index)).map(Some));
    view! { <div class="lesson-parts">{parts.map(button).collect_view()}</div> }
}

/// Steps through the showing of the idea, and then leads to the first position.
#[component]
pub fn IdeaControls(
    lesson: Lesson,
    step: RwSignal<usize>,
    steps: usize,
    /// What the step shows, in words.
    #[prop(into)]
    caption: ViewFn,
) -> impl IntoView {
    let open = lesson.opener();
    let is_at_end = move || step.get() + 1 == steps;
    let announcer = AppStore::from_context().announcer;
    let show_caption = move |_: &usize, _: Option<&usize>, _| {
        announcer.clear_message();
        dom::find(".showing-idea .message-line").iter().for_each(dom::bring_into_view);
    };
    Effect::watch(move || step.get(), show_caption, false);
    let go_on = move || {
        if is_at_end() {
            open(Some(0));
            focus_board();
        } else {
            *step.write() += 1;
        }
    };
    let stepper = move || {
        view! {
            <IconButton
                label=t!("search-step-back")
                icon=icons::PREVIOUS
                disabled=move || step.get() == 0
                on_press=move || *step.write() -= 1
            />
            <p class="lesson-step">{move || t!("step-of", step = step.get() + 1, steps = steps)}</p>
        }
    };
    view! {
        <div class="controls">
            <MessageLine idle=caption />
            <div class="actions">
                {(steps > 1).then(stepper)}
                <Button primary=true on_press=go_on>
                    {move || if is_at_end() { t!("lesson-try") } else { t!("lesson-show-next") }}
                </Button>
            </div>
        </div>
    }
}

/// A hint while a position is in play, and the way on once it is solved.
#[component]
pub fn TaskControls(
    lesson: Lesson,
    task: usize,
    #[prop(into)] is_solved: Signal<bool>,
    #[prop(into)] is_busy: Signal<bool>,
    #[prop(into)] on_hint: Callback<()>,
    /// What stands under the buttons.
    children: Children,
) -> impl IntoView {
    let open = lesson.opener();
    let play = move |task| {
        open(Some(task));
        focus_board();
    };
    let next = Memo::new(move |_| lesson.task_after(task));
    let is_finished = Memo::new(move |_| is_solved.get() && next.get().is_none());
    let news = move || {
        let is_all_done = lesson.syllabus.next_lesson().is_none();
        is_finished.get().then(|| if is_all_done { t!("course-done") } else { t!("lesson-done") })
    };
    let announcer = AppStore::from_context().announcer;
    Effect::new(move || {
        if let Some(words) = news() {
            announcer.say(words);
        }
    });
    let hint = move || {
        view! { <Button icon=icons::HINT disabled=is_busy on_press=on_hint>{t!("hint")}</Button> }
    };
    view! {
        <div class="controls">
            <MessageLine idle=move || view! { <p class="lesson-news">{news}</p> } />
            <div class="actions">
                <Show when=move || is_solved.get() fallback=hint>
                    <ShowLet some=move || next.get() fallback=move || view! { <AfterLesson lesson /> } let:next>
                        <Button primary=true on_press=move || play(next)>{t!("lesson-next-task")}</Button>
                    </ShowLet>
                    <Button icon=icons::AGAIN on_press=move || play(task)>{t!("exercise-restart")}</Button>
                </Show>
            </div>
            {children()}
        </div>
    }
}

/// The way to the next lesson, or on from the last.
#[component]
pub fn AfterLesson(lesson: Lesson) -> impl IntoView {
    let Lesson { syllabus, index, .. } = lesson;
    let next = move || {
        let href = address::href(&syllabus.route(index + 1));
        view! { <a class="button primary" href=href>{t!("lesson-next")}</a> }
    };
    view! {
        <Show when=move || index + 1 == syllabus.lessons() fallback=next>
            <AfterCourse course=syllabus.course />
        </Show>
    }
}
