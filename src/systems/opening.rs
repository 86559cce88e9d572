//! Opens a level in either world, and bakes its scenery a little each frame.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::component::Mutable, platform::time::Instant, prelude::*};
use rules::{
    cave::{self, Run},
    lake::{self, Balance, BoatKind, Race},
    level::World,
    replay::{Recording, Replay},
};

use crate::{
    launch::Launch,
    lessons::Lesson,
    levels::{Builder, Built, LevelId, today},
    notices::Notices,
    render::{Compiling, Picture},
    requests::Request,
    save::{Progress, Settings},
    session::{Driver, Session, TiltOverride},
    states::{Menu, Screen},
    viewing::Viewing,
    worlds::{
        CaveEvent, CaveScenery, CaveWorld, LakeEvent, LakeScenery, LakeWorld, Sailor, Walker,
    },
};

/// Work in one frame while the player waits, and while they play.
const WAITING: Duration = Duration::from_millis(30);
const PLAYING: Duration = Duration::from_millis(3);
/// Between uploads of a bake that is under way.
const UPLOAD_EVERY: Duration = Duration::from_millis(400);

/// A level on its way.
#[derive(Resource)]
pub struct Opening {
    level: LevelId,
    builder: Builder,
    boat: Option<BoatKind>,
    pub driver: Driver,
    /// The level is an edit of the one that is up, so the player stays where they are if they can.
    pub edited: bool,
}

/// A level has just been opened, or opened afresh.
#[derive(Message)]
pub struct LevelOpened;

/// Whether any scenery is still being baked.
#[derive(Resource, Default)]
pub struct Baking(pub bool);

impl Opening {
    pub fn new(level: LevelId, boat: Option<BoatKind>, driver: Driver) -> Self {
        Self { builder: Builder::new(level.clone()), level, boat, driver, edited: false }
    }
}

pub fn launch(app: &mut App, Launch { request, tilt, problem, .. }: Launch) {
    let (screen, menu) =
        if request.is_some() { (Screen::Playing, Menu::Closed) } else { default() };
    let backdrop =
        Request::Open { level: LevelId::first(World::Cave), boat: None, driver: Driver::Backdrop };
    app.insert_state(screen).insert_state(menu).insert_resource(TiltOverride(tilt));
    app.world_mut().resource_mut::<Notices>().problems.extend(problem);
    app.world_mut().write_message(request.unwrap_or(backdrop));
}

pub fn open_level(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    last: Option<Res<Session>>,
    (last_cave, last_lake): (Option<Res<CaveWorld>>, Option<Res<LakeWorld>>),
    settings: Res<Settings>,
    mut progress: ResMut<Progress>,
    mut scenery: ResMut<LakeScenery>,
    mut viewing: ResMut<Viewing>,
    mut notices: ResMut<Notices>,
    mut opened: MessageWriter<LevelOpened>,
    (mut cave_events, mut lake_events): (ResMut<Messages<CaveEvent>>, ResMut<Messages<LakeEvent>>),
) {
    let same = last.as_deref().filter(|last| last.level == opening.level);
    let start = Instant::now();
    let mut attempts =
        std::iter::from_fn(|| (start.elapsed() < WAITING).then(|| opening.builder.step()));
    let Some(built) =
        same.map(|last| last.built.clone()).or_else(|| attempts.find_map(|built| built))
    else {
        return;
    };
    let Opening { level, boat, driver, edited, .. } = &*opening;
    let mut session = Session {
        level: level.clone(),
        boat: boat.filter(|&boat| matches!(&built, Built::Course(course) if course.boat() != boat)),
        driver: driver.clone(),
        name: level.title(),
        fingerprint: built.fingerprint(),
        par: built.par(),
        daily: same.map_or(level.is_todays().then(today), |last| last.daily),
        begun: same.is_some_and(|last| last.begun),
        from_the_start: true,
        outcome: None,
        built,
    };

    commands.remove_resource::<Opening>();
    // What happened this frame happened in the level that is being left.
    cave_events.clear();
    lake_events.clear();
    match &session.built {
        Built::Cave(cave) => {
            commands.remove_resource::<LakeWorld>();
            let stayed = last_cave.filter(|last| *edited && !last.run().won()).and_then(|last| {
                Run::placed(cave.clone(), last.run().stance().centre, last.run().facing())
            });
            session.from_the_start = stayed.is_none();
            commands.insert_resource(CaveWorld::new(
                stayed.map_or_else(|| walker(cave, &session), Walker::Player),
            ));
            if same.is_none() {
                commands.insert_resource(CaveScenery(
                    cave::picture::Scenery::of(cave).for_dressed_only(),
                ));
            }
        }
        Built::Course(course) => {
            commands.remove_resource::<CaveWorld>();
            commands.remove_resource::<CaveScenery>();
            let stayed = last_lake.filter(|_| *edited).and_then(|last| {
                let race = last.race().carried_onto(course.clone())?;
                Some(LakeWorld::new(Sailor::Player(race), last.helm.throttle, None))
            });
            session.from_the_start = stayed.is_none();
            commands.insert_resource(
                stayed.unwrap_or_else(|| lake_world(course, &session, &settings, &progress)),
            );
            if same.is_none() {
                scenery.set_course(course);
            }
        }
    }
    if let Some(link) =
        session.link().filter(|_| session.is_played() && same.is_none_or(|last| !last.is_played()))
    {
        progress.resume_at(&link);
    }
    *viewing = Viewing {
        viewpoint: rules::picture::Viewpoint { time: 0.0, swing: 0.0, ..viewing.viewpoint },
        ..default()
    };
    viewing.retrace();
    notices.clear();
    match (&session.driver, session.boat, session.built.line()) {
        (Driver::Par, ..) => notices.remark("Watching how par is made", &[]),
        (Driver::Replay(_), ..) => notices.remark("Watching a replay", &[]),
        (Driver::Player, Some(boat), _) => {
            notices.remark(format!("The {boat}: a time, but no medal"), &[])
        }
        (Driver::Player, None, Some(line)) => {
            notices.remark(line.chars().take(240).collect::<String>(), &[])
        }
        _ => {}
    }
    commands.insert_resource(session);
    opened.write(LevelOpened);
}

fn walker(cave: &Arc<cave::Cave>, session: &Session) -> Walker {
    let run = Run::new(cave.clone());
    match &session.driver {
        Driver::Par => Walker::Pilot(run, default()),
        Driver::Replay(replay)
            if let Recording::Cave(tape) = &replay.recording
                && let Ok(playback) = cave::Playback::new(cave.clone(), tape.clone()) =>
        {
            Walker::Tape(playback)
        }
        _ => Walker::Player(run),
    }
}

fn lake_world(
    course: &Arc<lake::Course>,
    session: &Session,
    settings: &Settings,
    progress: &Progress,
) -> LakeWorld {
    let boat = session.boat.unwrap_or(course.boat());
    let tape_of = |replay: &Replay| match &replay.recording {
        Recording::Course(tape) if replay.fingerprint == session.fingerprint => Some(tape.clone()),
        _ => None,
    };
    match &session.driver {
        Driver::Player => {
            let balance = if settings.unaided_balance { Balance::Unaided } else { Balance::Cat };
            // A newcomer opens the throttle for themselves; after that it waits at full ahead.
            let ready = progress.lessons.contains(&Lesson::Throttle) || course.start_speed() > 0.0;
            let best = progress.best(&session.key()).filter(|_| settings.aids.ghost);
            let ghost = best
                .and_then(|best| tape_of(&Replay::read(best.replay.as_ref()?.as_bytes()).ok()?));
            LakeWorld::new(
                Sailor::Player(Race::new(course.clone(), boat, balance)),
                f32::from(ready),
                ghost,
            )
        }
        Driver::Replay(replay) if let Some(tape) = tape_of(replay) => {
            LakeWorld::new(Sailor::Tape(lake::Playback::new(course.clone(), tape)), 0.0, None)
        }
        _ => LakeWorld::new(Sailor::oracle(course.clone(), course.boat()), 0.0, None),
    }
}

/// The cave that is up comes first. The lake's valley is baked in spare moments, to be ready.
pub fn bake_scenery(
    mut session: ResMut<Session>,
    cave: Option<ResMut<CaveScenery>>,
    mut lake: ResMut<LakeScenery>,
    compiling: Res<Compiling>,
    mut picture: ResMut<Picture>,
    mut baking: ResMut<Baking>,
    mut uploaded: Local<Option<Instant>>,
    mut frames_drawn: Local<u8>,
) {
    let start = Instant::now();
    let mut cave = cave.map(ResMut::into_inner);
    let drawable = |cave: &Option<&mut CaveScenery>, lake: &LakeScenery| {
        cave.as_ref().map_or(lake.is_drawable(), |cave| cave.is_drawable())
    };
    let mut more = true;
    while more && start.elapsed() < if drawable(&cave, &lake) { PLAYING } else { WAITING } {
        more = cave.as_mut().is_some_and(|cave| cave.refine()) || lake.refine();
    }
    baking.0 = more;
    if !drawable(&cave, &lake) {
        return;
    }
    if !session.begun || !more || uploaded.is_none_or(|at| at.elapsed() > UPLOAD_EVERY) {
        *uploaded = Some(start);
        match cave {
            Some(cave) => picture.upload(World::Cave, cave.take_texels()),
            None => picture.upload(World::Course, lake.take_texels()),
        }
    }
    // The render world runs a frame behind, so only then is its word on compiling good.
    *frames_drawn = frames_drawn.saturating_add(1);
    if !session.begun && *frames_drawn > 3 && !compiling.get() {
        session.begun = true;
    }
}

pub fn age_notices(time: Res<Time>, mut notices: ResMut<Notices>) {
    notices.age(time.delta_secs());
}

/// For a resource that belongs to one attempt at a level.
pub fn reset_on_opening<R: Resource<Mutability = Mutable> + Default>(
    mut opened: MessageReader<LevelOpened>,
    mut resource: ResMut<R>,
) {
    if opened.read().count() > 0 {
        *resource = R::default();
    }
}
