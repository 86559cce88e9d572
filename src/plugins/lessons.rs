//! Teaches the controls one prompt at a time. A prompt stays until the player has done the thing.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    plugins::{
        input::Controls,
        levels::{Progress, Session, is_player_driven, time_passes},
    },
    resources::{Action, Aid, Menu, Notices, Phrase, Play, Settings},
    systems::Step,
};

/// Seconds between one prompt and the next.
const PROMPT_GAP: f32 = 1.5;
/// Seconds after which an unheeded prompt makes way for the next, until another level.
const LONGEST_PROMPT: f32 = 20.0;

/// One control of the world `W`.
pub struct Lesson<W: Play> {
    /// Saves and `campaign.ron` hold it, so it never changes.
    pub id: &'static str,
    pub text: &'static str,
    pub actions: &'static [Action],
    pub completion: Completion<W>,
    /// The prompt says "hold".
    pub held: bool,
    /// Whether obeying the prompt now would be of use.
    pub timely: fn(&W) -> bool,
    /// The lesson follows a mistake, so it is taught at once, and in any level.
    pub urgent: bool,
}

/// What the player must do to have learned a lesson.
pub enum Completion<W: Play> {
    /// Use any of its actions for so many seconds.
    Practise(f32),
    Press,
    /// Use any of its actions while this is true of the world.
    Reach(fn(&W) -> bool),
    /// Bring about an event that this accepts.
    Cause(fn(&W, &W::Event) -> bool),
}

impl<W: Play> Lesson<W> {
    pub const fn new(
        id: &'static str,
        text: &'static str,
        actions: &'static [Action],
        completion: Completion<W>,
    ) -> Self {
        Self { id, text, actions, completion, held: false, timely: |_| true, urgent: false }
    }

    pub const fn held(self) -> Self {
        Self { held: true, ..self }
    }

    pub const fn when(self, timely: fn(&W) -> bool) -> Self {
        Self { timely, ..self }
    }

    pub const fn urgent(self) -> Self {
        Self { urgent: true, ..self }
    }

    pub fn phrase(&self) -> Phrase {
        Phrase { held: self.held, ..Phrase::new(self.text, self.actions) }
    }
}

#[derive(Resource)]
struct LessonState<W: Play> {
    lessons: &'static [Lesson<W>],
    /// Seconds for which each lesson's actions have been used.
    practice: HashMap<&'static str, f32>,
    /// Seconds for which each prompt has been up in this level.
    shown: HashMap<&'static str, f32>,
    /// Seconds until the next prompt may be shown.
    wait: f32,
}

/// Of the `lessons` that are due, the first is taught.
pub fn add_lessons<W: Play>(app: &mut App, lessons: &'static [Lesson<W>]) {
    let teaching = resource_exists::<W>.and_then(is_player_driven).and_then(in_state(Menu::Closed));
    app.insert_resource(LessonState { lessons, practice: default(), shown: default(), wait: 0.0 })
        .add_systems(
            Update,
            (
                begin_level::<W>.in_set(Step::Open),
                teach::<W>.in_set(Step::React).run_if(teaching).run_if(time_passes),
            ),
        );
}

fn begin_level<W: Play>(mut state: ResMut<LessonState<W>>) {
    state.shown.clear();
    state.wait = PROMPT_GAP;
}

fn teach<W: Play>(
    time: Res<Time>,
    controls: Controls,
    session: Res<Session>,
    settings: Res<Settings>,
    world: Res<W>,
    mut events: MessageReader<W::Event>,
    mut state: ResMut<LessonState<W>>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let seconds = time.delta_secs();
    let events = Vec::from_iter(events.read());
    state.wait -= seconds;
    let mut prompt = None;
    for lesson in state.lessons {
        if progress.lessons.contains(lesson.id) || !(lesson.urgent || session.teaches(lesson.id)) {
            continue;
        }
        let in_use = lesson.actions.iter().any(|&action| controls.is_in_use(action));
        let timely = (lesson.timely)(&world);
        let learned = match lesson.completion {
            Completion::Practise(needed) => {
                let practice = state.practice.entry(lesson.id).or_default();
                *practice += if in_use { seconds } else { 0.0 };
                timely && *practice >= needed
            }
            Completion::Press => timely && lesson.actions.iter().any(|&it| controls.count(it) > 0),
            Completion::Reach(reached) => timely && in_use && reached(&world),
            // The lesson need not be timely now, as the event has already changed what made it so.
            Completion::Cause(counts) => events.iter().any(|event| counts(&world, event)),
        };
        if learned {
            progress.lessons.insert(lesson.id.into());
            state.wait = PROMPT_GAP;
        } else if timely && state.shown.get(lesson.id).is_none_or(|&it| it < LONGEST_PROMPT) {
            prompt = prompt.or(Some(lesson));
        }
    }
    let prompt = prompt
        .filter(|lesson| state.wait <= 0.0 || lesson.urgent)
        .filter(|_| settings.aids.has(Aid::PROMPTS) && session.finish.is_none());
    if let Some(lesson) = prompt.filter(|_| notices.advice.is_none()) {
        *state.shown.entry(lesson.id).or_default() += seconds;
    }
    notices.lesson = prompt.map(Lesson::phrase);
}
