/* Starts the example on Arm's MPS2 AN500 board, with files and output by semihosting, and measures its stack.
 */
#include <sokoscope.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_bottom[], stack_top[];

int main(void);
void initialise_monitor_handles(void);
void reset(void);

static const uint32_t stack_paint = 0xC5C5C5C5;

static void fault(void) {
    _Exit(3);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t* stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};

void reset(void) {
    *(volatile uint32_t*)0xE000ED88 |= 0xFu << 20; /* The C library may use the FPU. */
    __asm volatile("dsb\n isb");
    memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    volatile uint32_t* word = stack_bottom;
    while ((uintptr_t)word < (uintptr_t)stack_top - 256)
        *word++ = stack_paint;
    initialise_monitor_handles();

    const int status = main();

    for (word = stack_bottom; *word == stack_paint;)
        ++word;
    const unsigned used = (uintptr_t)stack_top - (uintptr_t)word;
    printf("stack: %u bytes used, of %u stated\n", used, SOKOSCOPE_STACK_BYTES);
    fflush(stdout);
    _Exit(used > SOKOSCOPE_STACK_BYTES ? 4 : status);
}
