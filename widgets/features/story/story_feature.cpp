#include "features/story/story_feature.h"

#include "shell/shell.h"

namespace sokoscope {

void installStory(Shell& shell) {
    installStoryPanel(shell);
    installOrderPanel(shell);
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell,
                     [&shell](MapTab* tab) { reportWhatIfs(*tab, shell); });
}

} // namespace sokoscope
