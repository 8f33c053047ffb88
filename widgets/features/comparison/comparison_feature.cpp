#include "features/comparison/comparison_feature.h"

#include "shell/shell.h"

namespace sokoscope {

void installComparison(Shell& shell) {
    installKeptPlans(shell);
    installDifferences(shell);
}

} // namespace sokoscope
