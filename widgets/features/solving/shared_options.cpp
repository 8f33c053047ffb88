#include "features/solving/shared_options.h"

#include "shell/documents.h"

#include <QSettings>

namespace sokoscope {

SolveOptions optionsInFront(const Documents& documents) {
    MapSession* session = documents.currentMap();
    return session ? session->solver().options() : loadSolveOptions(QSettings());
}

void changeOptionsEverywhere(const Documents& documents, const std::function<void(SolveOptions&)>& change) {
    const auto changed = [&change](SolveOptions options) {
        change(options);
        return options;
    };
    QSettings settings;
    saveSolveOptions(changed(loadSolveOptions(settings)), settings);
    for (Tab* tab : documents.tabs())
        if (auto* mapTab = qobject_cast<MapTab*>(tab))
            mapTab->session().solver().setOptions(changed(mapTab->session().solver().options()));
        else
            tab->reloadOptions();
}

} // namespace sokoscope
