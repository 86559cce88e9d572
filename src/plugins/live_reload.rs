//! Reloads a level file whenever it is saved.

use std::{
    path::PathBuf,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use rules::level::{Built, Level};

use crate::{
    host,
    plugins::{
        levels::{Driver, Launch, LevelId, Opening, Request, Session, Start, level_is_up},
        tools::Finding,
        worlds,
    },
    resources::{Menu, Notices},
    systems::Step,
};

const POLL: Duration = Duration::from_millis(100);

/// The level file. Its contents are polled: that sees every way in which an editor can save, and is cheap.
#[derive(Resource)]
struct WatchedFile {
    path: PathBuf,
    contents: Result<Vec<u8>, String>,
    /// The last good version.
    level: Built,
    /// What `check` says of the latest. There is none until a save shows that the player is its maker.
    verdict: Option<Result<String, String>>,
    /// The latest, while it is being built and proved. A heavy level takes seconds.
    proving: Option<JoinHandle<Result<Reloaded, String>>>,
}

struct Reloaded {
    level: Built,
    verdict: Result<String, String>,
}

pub fn add(app: &mut App, launch: &Launch) {
    if let (Some(path), Some(Request::Open { level: LevelId::Carried(level), .. })) =
        (&launch.watch, &launch.request)
    {
        app.insert_resource(WatchedFile {
            path: path.clone(),
            contents: host::read_file(path),
            level: level.clone(),
            verdict: None,
            proving: None,
        })
        .add_systems(
            Update,
            reload_when_saved.before(Step::Answer).run_if(on_real_timer(POLL)).run_if(level_is_up),
        );
    }
}

fn reload(bytes: &[u8], before: &Built) -> Result<Reloaded, String> {
    let level = Level::read(bytes).map_err(|error| error.to_string())?;
    let level = level.edit_of(before).build().map_err(|error| error.to_string())?;
    let Finding { text, faults, .. } = (worlds::tools(level.world()).check)(&level, false);
    let verdict =
        if faults.is_empty() { Ok(text) } else { Err(format!("{text}\n{}", faults.join("\n"))) };
    Ok(Reloaded { level, verdict })
}

fn reload_when_saved(
    mut commands: Commands,
    mut watched: ResMut<WatchedFile>,
    session: Res<Session>,
    menu: Res<State<Menu>>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if session.built != watched.level {
        notices.verdict = None;
        return;
    }
    if let Some(proved) = watched.proving.take_if(|thread| thread.is_finished()) {
        match proved.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Ok(Reloaded { level, verdict }) => {
                let mut opening =
                    Opening::new(LevelId::Carried(level.clone()), session.boat, Driver::Player);
                opening.start = Start::Edited;
                commands.insert_resource(opening);
                // These pages show a run or a world that the edit may replace.
                if matches!(**menu, Menu::Results | Menu::OfWorld(_)) {
                    requests.write(Request::Show(Menu::Pause));
                }
                (watched.verdict, watched.level) = (Some(verdict), level);
            }
            Err(fault) => watched.verdict = Some(Err(format!("Not reloaded: {fault}"))),
        }
    }
    let contents = host::read_file(&watched.path);
    if contents != watched.contents && watched.proving.is_none() {
        let (bytes, before) = (contents.clone(), watched.level.clone());
        watched.proving = Some(thread::spawn(move || reload(&bytes?, &before)));
        (watched.contents, watched.verdict) = (contents, Some(Ok("Proving…".into())));
    }
    notices.verdict = watched.verdict.clone();
}
