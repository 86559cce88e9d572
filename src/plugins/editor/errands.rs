//! Playing, sharing and exporting the draft. Each may have to wait for a heavy level to be built or proved.

use bevy::{platform::time::Instant, prelude::*};
use bevy_egui::EguiContext;
use editing::{Editor, Verdict};
use rules::{
    job::Job,
    level::{BuildError, Built},
};

use super::draft::OpenDraft;
use crate::{
    host,
    plugins::levels::{LevelId, Link, MAX_FRAME_WORK, Request, Trial},
};

type Building = Job<Result<Built, BuildError>>;

pub enum Errand {
    Try(Building, Trial),
    Share(Building),
    Export,
}

impl Errand {
    pub fn play(editor: &Editor, trial: Trial) -> Self {
        Self::Try(Job::new(editor.level_to_play().building()), trial)
    }

    pub fn share(editor: &Editor) -> Self {
        Self::Share(Job::new(editor.level_to_play().building()))
    }
}

fn build_a_little(building: &mut Building) -> Option<Result<Built, BuildError>> {
    let began = Instant::now();
    std::iter::from_fn(|| (began.elapsed() < MAX_FRAME_WORK).then(|| building.step()))
        .flatten()
        .next()
}

pub fn run_errand(
    mut open: ResMut<OpenDraft>,
    mut egui: Single<&mut EguiContext>,
    mut requests: MessageWriter<Request>,
) {
    let OpenDraft { editor, errand: Some(errand), panels, .. } = &mut *open else { return };
    let verdict = &editor.findings().verdict;
    let (built, trial) = match errand {
        Errand::Export => {
            let Some(level) = editor.level_with_claims() else { return };
            requests.write(Request::ExportLevel(level.into()));
            return open.errand = None;
        }
        _ if *verdict == Verdict::Pending => return,
        Errand::Try(building, trial) => (build_a_little(building), Some(*trial)),
        Errand::Share(building) => (build_a_little(building), None),
    };
    match (built, trial, verdict) {
        (None, ..) => return,
        (Some(Err(_)), _, Verdict::Unfit(cause)) => {
            panels.say(format!("It cannot be played yet. {cause}"))
        }
        (Some(Err(error)), ..) => panels.say(format!("It cannot be played yet: {error}.")),
        (Some(Ok(built)), Some(trial), _) => _ = requests.write(Request::Try(built, trial)),
        (Some(Ok(built)), None, _) => {
            host::copy(egui.get_mut(), host::share(&Link::to(&LevelId::Carried(built)).query()));
            let warning =
                if *verdict == Verdict::NoWin { " As it stands, it has no par." } else { "" };
            panels.say(format!(
                "Link copied. It holds the whole level: paste it to a friend.{warning}"
            ));
        }
    }
    open.errand = None;
}
