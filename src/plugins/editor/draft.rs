//! The level that is in the editor: opening it, proving it and saving it.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use editing::{Editor, Verdict};
use rules::level::{Level, World};

use super::{errands::Errand, panels::PanelState, status};
use crate::{
    host,
    plugins::{
        levels::{MAX_FRAME_WORK, Request, ToEdit},
        save::{Draft, SaveStore},
        screen::{Governor, Viewing},
    },
    resources::{Menu, Notices, Screen},
};

/// Work on the proof in one frame, once par is known.
const LATER_WORK: Duration = Duration::from_millis(8);
/// And in a frame that is slow anyway.
const MOST_WORK: Duration = Duration::from_millis(40);
/// For this much work after an edit, par comes before the picture.
const HEAD_START: Duration = Duration::from_millis(60);
/// Seconds for which a change may go unsaved during a drag, or between tries at storage that is blocked.
const SAVE_EVERY: f32 = 1.0;

#[derive(Resource)]
pub struct OpenDraft {
    pub editor: Editor,
    pub(super) panels: PanelState,
    pub(super) errand: Option<Errand>,
    /// What was last stored, and the level that it holds.
    stored: Option<(Draft, Level)>,
    /// The last try at storing it failed.
    pub(super) is_unsaved: bool,
    /// The work that has been done toward a par that is not yet known.
    spent: Duration,
    /// The verdict came in this frame.
    has_news: bool,
}

impl OpenDraft {
    fn new(level: Level, draft: Option<Draft>) -> Self {
        let editor = Editor::new(level);
        let stored = draft.map(|draft| (draft, editor.level().clone()));
        Self {
            editor,
            panels: default(),
            errand: None,
            stored,
            is_unsaved: false,
            spent: Duration::ZERO,
            has_news: false,
        }
    }

    /// It is 0 until it has been stored.
    pub fn number(&self) -> u64 {
        self.stored.as_ref().map_or(0, |(draft, _)| draft.number)
    }

    /// Whether the picture should wait, so that par is shown sooner.
    pub fn needs_every_moment(&self) -> bool {
        self.has_news
            || self.editor.findings().verdict == Verdict::Pending && self.spent < HEAD_START
    }

    /// What the proof says, and any message, for a screen reader.
    pub fn summary(&self) -> String {
        let (headline, _, notes) = status::words(self.editor.findings());
        let message = self.panels.message.as_ref().map_or("", |(text, _)| text);
        format!("{headline}. {} {message}", notes.join(" "))
    }

    fn save(&mut self, store: &mut SaveStore) {
        let (level, last) = (self.editor.level(), self.stored.as_ref());
        if last.is_none_or(|(_, stored)| stored != level) {
            let kept = store.keep_draft(last.map(|(draft, _)| draft), level.to_ron());
            self.is_unsaved = kept.is_none();
            self.stored = kept.map(|draft| (draft, level.clone())).or(self.stored.take());
            host::ask_to_keep_storage();
        }
    }
}

pub fn open_draft(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    open: Option<ResMut<OpenDraft>>,
    mut store: ResMut<SaveStore>,
    mut notices: ResMut<Notices>,
    mut viewing: ResMut<Viewing>,
    (mut screen, mut menu): (ResMut<NextState<Screen>>, ResMut<NextState<Menu>>),
) {
    let wanted =
        requests.read().filter_map(|it| if let Request::Edit(it) = it { Some(it) } else { None });
    let Some(wanted) = wanted.last() else { return };
    if let Some(mut open) = open {
        open.save(&mut store);
    }
    let blank = || OpenDraft::new(editing::blank(World::default()), None);
    let opened = match wanted {
        ToEdit::Tried => None,
        ToEdit::Copy(level) => Some(OpenDraft::new(*level.clone(), None)),
        ToEdit::Draft(number) => {
            let drafts = store.drafts();
            let draft = drafts.iter().find(|it| Some(it.number) == *number).or(drafts.first());
            Some(match draft.map(|draft| (Level::read(draft.text.as_bytes()), draft)) {
                Some((Ok(level), draft)) => OpenDraft::new(level, Some(draft.clone())),
                Some((Err(error), _)) => {
                    notices.problem(format!(
                        "That draft cannot be read, and is left as it is: {error}"
                    ));
                    blank()
                }
                None => blank(),
            })
        }
    };
    viewing.retrace();
    opened.into_iter().for_each(|opened| commands.insert_resource(opened));
    notices.clear();
    notices.verdict = None;
    screen.set_if_different(Screen::Editing);
    menu.set_if_different(Menu::Editor);
}

pub fn prove(time: Res<Time<Real>>, mut open: ResMut<OpenDraft>) {
    let (began, open) = (Instant::now(), &mut *open);
    open.has_news = false;
    let allowed = if open.needs_every_moment() { MAX_FRAME_WORK } else { LATER_WORK };
    // Where drawing is slow, so small a share of each frame would leave the proof crawling.
    let allowed = allowed.max((time.delta() / 2).min(MOST_WORK));
    let was_pending = open.editor.findings().verdict == Verdict::Pending;
    let is_pending = |editor: &Editor| editor.findings().verdict == Verdict::Pending;
    // The frame ends as soon as there is a par to show.
    while began.elapsed() < allowed
        && open.editor.prove_a_little()
        && was_pending == is_pending(&open.editor)
    {}
    open.has_news = was_pending && !is_pending(&open.editor);
    open.spent =
        if is_pending(&open.editor) { open.spent + began.elapsed() } else { Duration::ZERO };
}

/// A still picture is not traced again, so only the frames of a moving one tell the governor anything.
pub fn aim_view(
    time: Res<Time<Real>>,
    window: Single<&Window>,
    open: Res<OpenDraft>,
    mut governor: ResMut<Governor>,
    mut viewing: ResMut<Viewing>,
) {
    let view = open.editor.projection();
    if viewing.viewpoint.slice != view.slice {
        if viewing.needs_tracing() && open.editor.is_proved() {
            governor.observe(time.delta_secs(), window.physical_size().as_vec2());
        }
        viewing.retrace();
    }
    viewing.lens_share = open.editor.camera.lens_share();
    (viewing.viewpoint.slice, viewing.viewpoint.swing, viewing.viewpoint.time) =
        (view.slice, 0.0, 0.0);
}

/// A closing page gives no last frame, so each change is stored as soon as it is made.
pub fn save_draft(
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut open: ResMut<OpenDraft>,
    mut store: ResMut<SaveStore>,
    mut waited: Local<f32>,
) {
    *waited += time.delta_secs();
    if !(open.editor.is_dragging() || open.is_unsaved) || *waited > SAVE_EVERY || !exits.is_empty()
    {
        *waited = 0.0;
        open.save(&mut store);
    }
}
