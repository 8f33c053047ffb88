#pragma once

#include "features/sets/set_document.h"
#include "tasks/sets/level_sources.h"

class QMenu;
class QMimeData;

namespace sokoscope {

class Actions;
class BannerStack;
class Documents;
class FileDialogs;

/// Brings maps into a set, from wherever they are. With a place, the map replaces the level there, which
/// keeps its kind and its target. Without one, it is added at the end.
class LevelPicker : public QObject {
    Q_OBJECT

public:
    struct Sources {
        Documents& documents;
        FileDialogs& dialogs;
        Actions& actions;
    };

    LevelPicker(SetDocument& document, BannerStack& banners, const Sources& sources);

    /// With an entry for each source.
    QMenu* makeMenu(QWidget* parent, std::optional<int> place);

    void take(const MapFile& map, std::optional<int> place);
    void takeDrop(const QMimeData& data, std::optional<int> place);

    /// From the library or the generator. It replaces a level if the user has just asked for that.
    void takePicked(const MapFile& map);

signals:
    /// The place may be just past the last level.
    void generationRequested(int place);

private:
    void fillMenu(QMenu& menu, std::optional<int> place);
    void addOpenTabs(QMenu& menu, std::optional<int> place);
    void askToPick(QAction* showPanel, std::optional<int> place);
    void takeLevels(const Expected<ReadLevels>& read, std::optional<int> place);

    SetDocument& m_document;
    BannerStack& m_banners;
    Sources m_sources;
    std::optional<SetDocument::LevelId> m_toReplace;
};

} // namespace sokoscope
