// Lavapipe builds into a shader any uniform that alone decides a loop or a branch, and compiles it
// afresh each time that the value changes: seconds a frame. A value that seems to vary by pixel is
// left alone.
#define_import_path katabasis::per_pixel

// Always 0, but no compiler can know that.
var<private> zero: i32;

fn begin_pixel(position: vec4f) {
    zero = i32(position.x < -1.0);
}

fn per_pixel(value: i32) -> i32 {
    return value + zero;
}
