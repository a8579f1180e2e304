// The KVM's verifier: one pass over a method from first byte to last, dead code included, that
// trusts the StackMap only after checking each path into each of its entries.
#ifndef VERIFIER_METHOD_H
#define VERIFIER_METHOD_H

#include "verifier/frame.h"

// Reports the first fault of each method. Marks the constants that the code uses.
void method_check_all(const Suite *suite, ClassFile *class_file, Diagnostics *diagnostics);

// Each applies the current instruction to the frame, but for where it branches. The first takes
// any instruction, and hands those from getstatic to multianewarray to the second.
bool method_step(Pass *pass);
bool method_step_object(Pass *pass);

#endif
