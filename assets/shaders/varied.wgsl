// Lavapipe builds into a shader any uniform that alone decides a loop or a branch, and compiles it
// afresh each time that the value changes: seconds a frame. A value that seems to vary by pixel is
// left alone.
#define_import_path katabasis::varied

// Always 0, but no compiler can know that.
var<private> nought: i32;

fn begin_pixel(position: vec4f) {
    nought = i32(position.x < -1.0);
}

fn varied(value: i32) -> i32 {
    return value + nought;
}
