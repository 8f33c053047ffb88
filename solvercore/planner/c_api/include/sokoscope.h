/* Sokoscope's planner for firmware, in C99.
 *
 * Call sokoscope_recognise, drive its route and read the labels, then call sokoscope_plan with the board that
 * recognition handed over. For a mecanum car, call sokoscope_recognise_route and sokoscope_plan_route.
 *
 * The library has no heap, exceptions, globals or floating point, so calls with
 * separate workspaces can run side by side. Give the calling task SOKOSCOPE_STACK_BYTES of stack.
 *
 * Fields have fixed-width types, never enum types, whose size differs between compilers. */
#ifndef SOKOSCOPE_H
#define SOKOSCOPE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SOKOSCOPE_MAX_WIDTH 16
#define SOKOSCOPE_MAX_HEIGHT 12
#define SOKOSCOPE_MAX_BOXES 10
#define SOKOSCOPE_MAX_BOMBS 10
#define SOKOSCOPE_MAX_STEPS 2048

#define SOKOSCOPE_SMALL_BYTES 65536u
#define SOKOSCOPE_MEDIUM_BYTES 262144u
#define SOKOSCOPE_STACK_BYTES 16384u

#define SOKOSCOPE_UNREAD (-1) /* The label of a target that was skipped, or could not be read. */

enum sokoscope_direction {
    SOKOSCOPE_UP,
    SOKOSCOPE_RIGHT,
    SOKOSCOPE_DOWN,
    SOKOSCOPE_LEFT,
    SOKOSCOPE_NO_HEADING
};

enum sokoscope_target { SOKOSCOPE_BOX, SOKOSCOPE_EXIT };

/* The first three use exactly sokoscope_workspace_bytes, and so give the desktop's plan. CUSTOM uses all it
 * gets. */
enum sokoscope_profile { SOKOSCOPE_SMALL, SOKOSCOPE_MEDIUM, SOKOSCOPE_FULL, SOKOSCOPE_CUSTOM };

enum sokoscope_effort { SOKOSCOPE_QUICK, SOKOSCOPE_NORMAL, SOKOSCOPE_DEEP };

enum sokoscope_objective { SOKOSCOPE_FEWEST_TURNS, SOKOSCOPE_FEWEST_STEPS, SOKOSCOPE_LEAST_TIME };

enum sokoscope_skip { SOKOSCOPE_SKIP_NONE, SOKOSCOPE_SKIP_ONE, SOKOSCOPE_SKIP_PAIR };

/* OPEN: the inner walls vanish after the last delivery. */
enum sokoscope_return { SOKOSCOPE_RETURN_NONE, SOKOSCOPE_RETURN_HOME, SOKOSCOPE_RETURN_OPEN };

enum sokoscope_phase { SOKOSCOPE_RECOGNITION_PHASE, SOKOSCOPE_DELIVERY_PHASE, SOKOSCOPE_RETURN_PHASE };

enum sokoscope_status {
    SOKOSCOPE_SOLVED,
    SOKOSCOPE_UNSOLVABLE, /* Proved, for the board given. */
    SOKOSCOPE_GAVE_UP,
    SOKOSCOPE_NEEDS_RESCAN,
    SOKOSCOPE_BAD_INPUT
};

enum sokoscope_reason_code {
    SOKOSCOPE_NO_REASON,
    /* With SOKOSCOPE_UNSOLVABLE. */
    SOKOSCOPE_DEAD_BOX,
    SOKOSCOPE_DEAD_EXIT,
    SOKOSCOPE_EXIT_CONTENTION,
    SOKOSCOPE_FROZEN_BOXES,
    SOKOSCOPE_WALL_OUT_OF_REACH,
    SOKOSCOPE_SEALED_OFF,
    SOKOSCOPE_TOO_FEW_BOMBS,
    SOKOSCOPE_SEARCH_EXHAUSTED,
    /* With SOKOSCOPE_GAVE_UP. */
    SOKOSCOPE_BUDGET_SPENT,
    SOKOSCOPE_CANCELLED,
    SOKOSCOPE_WORKSPACE_FULL,
    SOKOSCOPE_TARGETS_UNREACHABLE,
    /* With SOKOSCOPE_NEEDS_RESCAN: read the targets named again. */
    SOKOSCOPE_TOO_MANY_UNREAD,
    SOKOSCOPE_LABELS_UNBALANCED,
    /* With SOKOSCOPE_BAD_INPUT. */
    SOKOSCOPE_NULL_ARGUMENT,
    SOKOSCOPE_BAD_SIZE, /* Not from 3x3 to 16x12, or rows of different lengths. */
    SOKOSCOPE_BAD_SYMBOL,
    SOKOSCOPE_HOLE_IN_BORDER,
    SOKOSCOPE_BAD_COUNT,  /* Not one car, too many boxes or bombs, or not an exit for each box. */
    SOKOSCOPE_BAD_CELL,   /* Off the floor, taken twice, or a box on an exit that takes it. */
    SOKOSCOPE_BAD_OPTION, /* An option, heading or label out of range, or left out of this build. */
    SOKOSCOPE_WORKSPACE_TOO_SMALL,
    SOKOSCOPE_ROUTE_TOO_SMALL /* The route's count says how many points it needs. */
};

/* Column and row, from 0 at the top left. */
typedef struct sokoscope_cell {
    uint8_t x, y;
} sokoscope_cell;

/* A start map or any mid-plan position. Boxes and exits are numbered by their places in the arrays. */
typedef struct sokoscope_board {
    uint8_t width, height;
    uint8_t box_count; /* There are as many exits. */
    uint8_t bomb_count;
    uint16_t walls[SOKOSCOPE_MAX_HEIGHT]; /* Bit x of walls[y], the border included. */
    sokoscope_cell boxes[SOKOSCOPE_MAX_BOXES];
    sokoscope_cell exits[SOKOSCOPE_MAX_BOXES];
    sokoscope_cell bombs[SOKOSCOPE_MAX_BOMBS];
    sokoscope_cell car;
    sokoscope_cell home;
    uint8_t heading; /* A sokoscope_direction. */
} sokoscope_board;

/* Any numbers from 0 up, or SOKOSCOPE_UNREAD. */
typedef struct sokoscope_labels {
    int32_t boxes[SOKOSCOPE_MAX_BOXES];
    int32_t exits[SOKOSCOPE_MAX_BOXES];
} sokoscope_labels;

typedef struct sokoscope_options {
    uint8_t profile;
    uint8_t effort;
    uint8_t objective;
    uint8_t skip;
    uint8_t camera_range; /* 1 to 3 cells. */
    uint8_t return_mode;
    uint16_t cell_ms, quarter_turn_ms, scan_ms, blast_ms; /* The robot, each at most 60000. */

    /* If not 0, about the most work that one call does, in place of the effort's own limit. */
    uint64_t work_budget;

    void* workspace; /* Any alignment and contents. It is free again when the call returns. */
    size_t workspace_bytes;

    /* Optional, and called every 50000 units of work. Return non-zero to stop with the best found so far. */
    int (*cancel)(void* context);
    void* cancel_context;
} sokoscope_options;

typedef struct sokoscope_reason {
    uint16_t code;                        /* A sokoscope_reason_code. */
    uint16_t boxes, exits;                /* Bit i for number i. */
    uint16_t cells[SOKOSCOPE_MAX_HEIGHT]; /* Bit x of cells[y]. */
} sokoscope_reason;

typedef struct sokoscope_stop {
    uint8_t kind; /* A sokoscope_target. */
    uint8_t number;
    uint8_t skipped;
    uint16_t step; /* The steps driven when it is read. */
    int16_t yaw;   /* Its direction from the car: up 0, right -90, down 180, left 90. */
} sokoscope_stop;

/* What either phase gives. */
typedef struct sokoscope_result {
    sokoscope_reason reason; /* Whenever the status is not SOKOSCOPE_SOLVED. */
    uint64_t work;           /* Done by the call. */

    char path[SOKOSCOPE_MAX_STEPS + 1]; /* UDLR drive, udlr push; ends with a zero byte. */
    uint16_t steps;
    uint16_t turns; /* From the board's heading, so the two phases' turns add up to the mission's. */
    uint16_t blasts;
    sokoscope_cell start;
    sokoscope_board end; /* After the path. After recognition, plan from this. */

    /* Recognition only: every box and exit, in the order read, then those skipped. */
    uint8_t stop_count;
    sokoscope_stop stops[2 * SOKOSCOPE_MAX_BOXES];

    /* Planning only. */
    uint8_t pairing[SOKOSCOPE_MAX_BOXES]; /* The exit that each box goes to. */
    uint8_t returned;
    uint8_t optimal;
    uint16_t lower_bound; /* No plan has fewer turns. */
} sokoscope_result;

/* A straight stretch, cut where driving changes to pushing or back, and at each stop. */
typedef struct sokoscope_segment {
    sokoscope_cell from, to;
    uint8_t direction;
    uint8_t pushes;
    uint16_t first_step; /* The steps driven before it. */
    uint16_t length;
} sokoscope_segment;

typedef struct sokoscope_waypoint {
    sokoscope_cell cell;
    uint8_t pushes;                 /* Whether the car pushes on its way here. */
    uint8_t first_stop, stop_count; /* Which of the result's stops are read here. */
    uint16_t step;
} sokoscope_waypoint;

/* A car that slides, stops at the end of each leg, and rotates only to face a label. */
typedef struct sokoscope_mecanum {
    uint8_t slants;  /* 1 if it drives at any angle, 0 if only along rows and columns. */
    uint16_t leg_ms; /* To start and stop again, at most 60000. Its other times are in the options. */
    uint16_t no_read_from[SOKOSCOPE_MAX_HEIGHT]; /* Bit x of row y: the contest's start zone, if any. */
} sokoscope_mecanum;

/* The end of a leg: drive here in a straight line, and stop. */
typedef struct sokoscope_route_point {
    sokoscope_cell cell;
    uint8_t phase;                  /* A sokoscope_phase. */
    uint8_t pushes;                 /* Whether the car pushes on any part of its way here. */
    uint8_t blast;                  /* Whether a bomb goes off as it arrives. */
    uint8_t first_stop, stop_count; /* The result's stops to read here: turn to each one's yaw, in order. */
    uint16_t step;
} sokoscope_route_point;

typedef struct sokoscope_route {
    sokoscope_route_point* points; /* Yours, with room for `capacity`. The first is the start. */
    size_t capacity;
    size_t count;
    uint32_t ms; /* The time that the car takes. */
} sokoscope_route;

const char* sokoscope_version(void);

/* The commit built, with "-dirty" if it had been edited, or "unknown". */
const char* sokoscope_source_commit(void);

/* SMALL, normal effort, fewest turns, skip one, range 1, return home, the usual robot, and no workspace. */
sokoscope_options sokoscope_default_options(void);

/* Slanted legs, the usual time for each, and reads from anywhere. */
sokoscope_mecanum sokoscope_default_mecanum(void);

/* 0 for CUSTOM, or if either is out of range. Only FULL depends on the effort. */
size_t sokoscope_workspace_bytes(int profile, int effort);

/* Reads rows of "#-@$.*+" parted by line ends or '/'. Home is the car's cell. Returns a
 * sokoscope_reason_code. */
int sokoscope_board_from_text(const char* text, sokoscope_board* board);

/* Phase 1: the route that reads the labels. Returns a sokoscope_status. */
int sokoscope_recognise(const sokoscope_board* board, const sokoscope_options* options,
                        sokoscope_result* result);

/* Phase 2: recovers unread labels and delivers every box. Without labels, any box may go to any exit.
 * `board` may be `&result->end`. Returns a sokoscope_status. */
int sokoscope_plan(const sokoscope_board* board, const sokoscope_labels* labels,
                   const sokoscope_options* options, sokoscope_result* result);

/* The two phases for a mecanum car. With SOKOSCOPE_LEAST_TIME they search for its time. Drive the route:
 * the result's path is on the grid, and only has the same pushes. */
int sokoscope_recognise_route(const sokoscope_board* board, const sokoscope_options* options,
                              const sokoscope_mecanum* car, sokoscope_result* result, sokoscope_route* route);
int sokoscope_plan_route(const sokoscope_board* board, const sokoscope_labels* labels,
                         const sokoscope_options* options, const sokoscope_mecanum* car,
                         sokoscope_result* result, sokoscope_route* route);

/* These write at most `capacity` items, and return how many there are in all. The first waypoint is the
 * start. */
size_t sokoscope_segments(const sokoscope_result* result, sokoscope_segment* segments, size_t capacity);
size_t sokoscope_waypoints(const sokoscope_result* result, sokoscope_waypoint* waypoints, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
