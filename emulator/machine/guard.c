// Turns a crash or an endless tick into a report. The handlers allocate nothing.
#include "emulator/machine/machine.h"

#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { CHECKS_A_SECOND = 10, HANDLER_STACK_BYTES = 256 * 1024 };

// A signal handler has no other way to them, and a guarded machine has its process to itself.
static Machine *guarded;
static const char *stack_start;

static void die(const char *text) {
    Report report;
    machine_describe(guarded, &report, text);
    link_send(guarded->link, LINK_FAILED, &report, sizeof report);
    link_flush(guarded->link);
    _exit(1);
}

static const char *explain_bad_address(uintptr_t address) {
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    if ((uintptr_t)stack_start - address < stack.rlim_cur + HANDLER_STACK_BYTES) {
        return "the game crashed: the stack has overflowed; is a recursion endless?";
    }
    return address < 65536 ? "the game crashed: it used a null pointer"
                           : "the game crashed: it used a pointer outside its array\n"
                             "'run --debug' finds the first such use";
}

static void on_crash(int number, siginfo_t *details, void *context G_GNUC_UNUSED) {
    if (number == SIGFPE) {
        die("the game crashed: it divided by zero, or the least integer by -1");
    } else if (number == SIGILL || number == SIGTRAP) { // the traps of -fsanitize
        die("the game crashed: a subscript is out of range\n'run --debug' shows its value");
    } else if (number == SIGABRT) {
        die("the game crashed: a check of its memory or arithmetic failed");
    }
    die(explain_bad_address((uintptr_t)details->si_addr));
}

static void on_timer(int number G_GNUC_UNUSED) {
    static int ticks;
    static int checks;
    checks = ticks == guarded->gauges->ticks ? checks + 1 : 0;
    ticks = guarded->gauges->ticks;
    if (checks >= MACHINE_TICK_SECONDS * CHECKS_A_SECOND && guarded->link->sending == 0) {
        die("the game never returns: it is still here after " G_STRINGIFY(
            MACHINE_TICK_SECONDS) " seconds in one tick");
    }
}

void machine_guard(Machine *machine) {
    guarded = machine;
    stack_start = __builtin_frame_address(0);
    Report first_use; // backtrace loads a library then, which a handler must not
    machine_describe(machine, &first_use, "");

    stack_t stack = {.ss_sp = g_malloc(HANDLER_STACK_BYTES), .ss_size = HANDLER_STACK_BYTES};
    sigaltstack(&stack, NULL);
    struct sigaction crash = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigfillset(&crash.sa_mask);
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++) {
        sigaction(crashes[i], &crash, NULL);
    }
    // Processor time, not the clock's: a busy computer must not make a sound game fail.
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_timer, .sa_flags = SA_RESTART}, NULL);
    struct timeval period = {.tv_usec = G_USEC_PER_SEC / CHECKS_A_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}
