#pragma once

#include "features/sets/level_picker.h"
#include "features/sets/set_surveyor.h"
#include "shell/tab.h"

class QBoxLayout;
class QLineEdit;
class QMenu;

namespace sokoscope {

class EmptyState;
class LevelCard;

/// The banner that says how generating, exporting or printing went. Each replaces the one before.
inline constexpr auto outcomeBannerId = "outcome";

/// A contest set's tab: its levels side by side.
class SetTab : public Tab {
    Q_OBJECT

public:
    /// The window's actions and menus that its buttons show.
    struct Commands {
        QAction* generate = nullptr;
        QAction* exportFiles = nullptr;
        QAction* print = nullptr;
        QMenu* robotMenu = nullptr;
    };

    SetTab(const ContestSet& set, const LevelPicker::Sources& sources, const Commands& commands);
    ~SetTab() override;

    SetSurveyor& surveyor() { return m_surveyor; }

    LevelPicker& picker() { return m_picker; }

    /// The set's own title, or else its document's without a suffix.
    QString displayTitle() const;

    TabKind kind() const override { return TabKind::Set; }

    SetDocument& document() override { return m_document; }

    Playhead& playhead() override { return m_playhead; }

    JobGroup& jobs() override { return m_jobs; }

    JobRunner& solveJob() override { return m_surveyor.job(); }

    void solve() override { m_surveyor.resume(); }

    QString pathText() const override { return {}; }

    bool takeMap(const MapFile& map) override;

    void reloadOptions() override { m_surveyor.reloadOptions(); }

signals:
    void editRequested(int place);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader(const Commands& commands);
    QWidget* makeOverview(const Commands& commands);
    void refresh();

    JobGroup m_jobs;
    SetDocument m_document;
    Playhead m_playhead; ///< A set has no path, so it stays empty.
    SetSurveyor m_surveyor;
    LevelPicker m_picker;
    QWidget* m_content;
    QLineEdit* m_title = nullptr;
    QWidget* m_add = nullptr;
    EmptyState* m_overviewOrHint = nullptr;
    QBoxLayout* m_row = nullptr;
    QList<LevelCard*> m_cards;
};

} // namespace sokoscope
