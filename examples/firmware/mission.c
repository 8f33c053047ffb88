/* The two phases as firmware runs them. A file stands in for the camera: each of its lines is
 *
 *     small|medium  quick|normal  ROWS/OF/THE/MAP  BOX-LABELS  EXIT-LABELS
 *
 * with a digit for each label, or "- -" for a map without labels, which needs no recognition. */
#include <sokoscope.h>

#include <stdio.h>
#include <string.h>

static unsigned char workspace[SOKOSCOPE_MEDIUM_BYTES];
static sokoscope_result result;
static sokoscope_segment segments[256];

static void drive(const char* phase) {
    const size_t capacity = sizeof segments / sizeof *segments;
    const size_t count = sokoscope_segments(&result, segments, capacity);
    printf(" %s=", phase);
    for (size_t i = 0; i < count && i < capacity; ++i)
        for (int step = 0; step < segments[i].length; ++step)
            putchar((segments[i].pushes ? "urdl" : "URDL")[segments[i].direction]);
}

static sokoscope_labels read_labels(const char* on_boxes, const char* on_exits) {
    sokoscope_labels labels = {{0}, {0}};
    for (int i = 0; i < result.stop_count; ++i) {
        const sokoscope_stop stop = result.stops[i];
        const char seen = (stop.kind == SOKOSCOPE_BOX ? on_boxes : on_exits)[stop.number];
        (stop.kind == SOKOSCOPE_BOX ? labels.boxes : labels.exits)[stop.number] =
            stop.skipped ? SOKOSCOPE_UNREAD : seen - '0';
    }
    return labels;
}

static int run_mission(const sokoscope_options* options, const char* map, const char* on_boxes,
                       const char* on_exits) {
    sokoscope_board board;
    int status;
    if (sokoscope_board_from_text(map, &board) != SOKOSCOPE_NO_REASON)
        return SOKOSCOPE_BAD_INPUT;
    if (strcmp(on_boxes, "-") == 0) {
        status = sokoscope_plan(&board, NULL, options, &result);
    } else {
        status = sokoscope_recognise(&board, options, &result);
        if (status != SOKOSCOPE_SOLVED)
            return status;
        drive("recognition");
        const sokoscope_labels labels = read_labels(on_boxes, on_exits);
        status = sokoscope_plan(&result.end, &labels, options, &result);
    }
    if (status == SOKOSCOPE_SOLVED)
        drive("plan");
    return status;
}

int main(void) {
    char profile[8], effort[8], map[256], on_boxes[12] = "", on_exits[12] = "";
    FILE* missions = fopen("missions.txt", "r");
    if (!missions) {
        perror("missions.txt");
        return 2;
    }
    printf("Sokoscope %s, commit %s\n", sokoscope_version(), sokoscope_source_commit());
    sokoscope_options options = sokoscope_default_options();
    options.workspace = workspace;
    options.workspace_bytes = sizeof workspace;
    while (fscanf(missions, "%7s %7s %255s %11s %11s", profile, effort, map, on_boxes, on_exits) == 5) {
        options.profile = strcmp(profile, "small") == 0 ? SOKOSCOPE_SMALL : SOKOSCOPE_MEDIUM;
        options.effort = strcmp(effort, "quick") == 0 ? SOKOSCOPE_QUICK : SOKOSCOPE_NORMAL;
        printf("mission");
        printf(" status=%d\n", run_mission(&options, map, on_boxes, on_exits));
    }
    fclose(missions);
    return 0;
}
