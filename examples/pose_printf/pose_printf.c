/* All that a car needs for Sokoscope to follow it: call one of the two functions every 20 ms.
 * x and y count from where the car starts. Any unit and any axes will do; tell Sokoscope which. */

#include <stdio.h>
#include <string.h>

/* A line such as "1240,385,-12,90". Whole numbers, since many a chip's printf has no %f.
 * sokoscope-cli track COM5 --fields t_ms,x,y,yaw --unit mm --map map.txt */
static void send_pose_as_text(unsigned long time_ms, float x_m, float y_m, float yaw_degrees) {
    printf("%lu,%d,%d,%d\n", time_ms, (int)(1000 * x_m), (int)(1000 * y_m), (int)yaw_degrees);
}

/* VOFA+'s JustFloat, on a little-endian chip such as any Cortex-M. Put your UART's write in place of fwrite.
 * sokoscope-cli track COM5 --protocol justfloat --fields t_ms,x,y,yaw --unit m --map map.txt */
static void send_pose_as_floats(unsigned long time_ms, float x_m, float y_m, float yaw_degrees) {
    static const unsigned char tail[4] = {0x00, 0x00, 0x80, 0x7F};
    const float numbers[4] = {(float)time_ms, x_m, y_m, yaw_degrees};
    fwrite(numbers, sizeof numbers, 1, stdout);
    fwrite(tail, sizeof tail, 1, stdout);
}

/* A stand-in for a car: it drives two cells to the right, at 0.4 m/s. */
int main(int argc, char** argv) {
    const int as_floats = argc > 1 && strcmp(argv[1], "justfloat") == 0;
    for (unsigned long time_ms = 0; time_ms <= 2000; time_ms += 20) {
        const float seconds_driven = time_ms < 500 ? 0 : time_ms > 1500 ? 1 : (float)(time_ms - 500) / 1000;
        (as_floats ? send_pose_as_floats : send_pose_as_text)(time_ms, 0.4F * seconds_driven, 0, 0);
    }
    return 0;
}
