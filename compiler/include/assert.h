// A phone has nowhere to report a failed assertion, so one that can be reached is refused with
// advice unless NDEBUG is defined. Like the standard's, this header may be included many times.
#undef assert
#undef static_assert

#define static_assert _Static_assert

#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
_Noreturn void __assert_fail(const char *condition, const char *file, unsigned line,
                             const char *function);
#define assert(condition)                                                                          \
    ((condition) ? (void)0 : __assert_fail(#condition, __FILE__, __LINE__, __func__))
#endif
