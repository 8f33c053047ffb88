#pragma once

#include "document/pasted_path.h"

#include <QMenu>

namespace sokoscope {

/// Shows how the pasted path was read, and lets the user correct that: its case and its coordinates.
class ReadingMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

    void fill(const PastedPath& pasted);

signals:
    void chosen(const sokoscope::PathChoices& choices);
    void patternWanted();

private:
    void addChoice(const QString& name, const QString& text, bool checked, const PathChoices& choices);
    void addFrameChoices(const PastedPath& pasted);
};

} // namespace sokoscope
