/* The two phases as firmware runs them. A file stands in for the camera: each of its lines is
 *
 *     turning|mecanum  turns|steps|time  small|medium  quick|normal  ROWS/OF/THE/MAP  BOX-LABELS  EXIT-LABELS
 *
 * with a digit for each label, or "- -" for a map without labels, which needs no recognition.
 * The mecanum car plays by the contest's rules. */
#include <sokoscope.h>

#include <stdio.h>
#include <string.h>

static unsigned char workspace[SOKOSCOPE_MEDIUM_BYTES];
static sokoscope_result result;
static sokoscope_segment segments[256];
static sokoscope_route_point points[256];
static sokoscope_route route = {points, sizeof points / sizeof *points, 0, 0};

static void drive_segments(void) {
    const size_t capacity = sizeof segments / sizeof *segments;
    const size_t count = sokoscope_segments(&result, segments, capacity);
    for (size_t i = 0; i < count && i < capacity; ++i)
        for (int step = 0; step < segments[i].length; ++step)
            putchar((segments[i].pushes ? "urdl" : "URDL")[segments[i].direction]);
}

static void drive_route(void) {
    for (size_t i = 0; i < route.count; ++i) {
        const sokoscope_route_point point = points[i];
        if (i > 0)
            printf("(%d,%d)%s", point.cell.x, point.cell.y, point.blast ? "*" : "");
        for (int read = 0; read < point.stop_count; ++read)
            printf("@%d", result.stops[point.first_stop + read].yaw);
    }
}

/* `car` is NULL for a robot that turns. */
static void drive(const char* phase, const sokoscope_mecanum* car) {
    printf(" %s=", phase);
    if (car)
        drive_route();
    else
        drive_segments();
}

static int recognise(const sokoscope_board* board, const sokoscope_options* options,
                     const sokoscope_mecanum* car) {
    return car ? sokoscope_recognise_route(board, options, car, &result, &route)
               : sokoscope_recognise(board, options, &result);
}

static int plan(const sokoscope_board* board, const sokoscope_labels* labels,
                const sokoscope_options* options, const sokoscope_mecanum* car) {
    return car ? sokoscope_plan_route(board, labels, options, car, &result, &route)
               : sokoscope_plan(board, labels, options, &result);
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

static int run_mission(const sokoscope_options* options, const sokoscope_mecanum* car, const char* map,
                       const char* on_boxes, const char* on_exits) {
    sokoscope_board board;
    int status;
    if (sokoscope_board_from_text(map, &board) != SOKOSCOPE_NO_REASON)
        return SOKOSCOPE_BAD_INPUT;
    if (strcmp(on_boxes, "-") == 0) {
        status = plan(&board, NULL, options, car);
    } else {
        status = recognise(&board, options, car);
        if (status != SOKOSCOPE_SOLVED)
            return status;
        drive("recognition", car);
        const sokoscope_labels labels = read_labels(on_boxes, on_exits);
        status = plan(&result.end, &labels, options, car);
    }
    if (status == SOKOSCOPE_SOLVED)
        drive("plan", car);
    return status;
}

int main(void) {
    char robot[8], objective[8], profile[8], effort[8], map[256], on_boxes[12] = "", on_exits[12] = "";
    FILE* missions = fopen("missions.txt", "r");
    if (!missions) {
        perror("missions.txt");
        return 2;
    }
    printf("Sokoscope %s, commit %s\n", sokoscope_version(), sokoscope_source_commit());
    sokoscope_options options = sokoscope_default_options();
    options.workspace = workspace;
    options.workspace_bytes = sizeof workspace;
    sokoscope_mecanum mecanum = sokoscope_default_mecanum();
    mecanum.no_read_from[5] = mecanum.no_read_from[6] = 1 << 1; /* The start zone: (1, 5) and (1, 6). */
    while (fscanf(missions, "%7s %7s %7s %7s %255s %11s %11s", robot, objective, profile, effort, map,
                  on_boxes, on_exits) == 7) {
        const sokoscope_mecanum* car = strcmp(robot, "mecanum") == 0 ? &mecanum : NULL;
        options.objective = strcmp(objective, "time") == 0    ? SOKOSCOPE_LEAST_TIME
                            : strcmp(objective, "steps") == 0 ? SOKOSCOPE_FEWEST_STEPS
                                                              : SOKOSCOPE_FEWEST_TURNS;
        options.return_mode = car ? SOKOSCOPE_RETURN_OPEN : SOKOSCOPE_RETURN_HOME;
        options.profile = strcmp(profile, "small") == 0 ? SOKOSCOPE_SMALL : SOKOSCOPE_MEDIUM;
        options.effort = strcmp(effort, "quick") == 0 ? SOKOSCOPE_QUICK : SOKOSCOPE_NORMAL;
        printf("mission");
        printf(" status=%d\n", run_mission(&options, car, map, on_boxes, on_exits));
    }
    fclose(missions);
    return 0;
}
