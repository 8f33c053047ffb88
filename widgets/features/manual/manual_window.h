#pragma once

#include "text/language/language.h"

#include <QKeySequence>
#include <QList>
#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QToolButton;

namespace sokoscope {

class ManualContents;
class ManualView;
struct ManualPlace;

/// The manual in a window of its own: the contents, a page, and a search of both.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent = nullptr);

    /// Brings the window to the front at that topic; see `setManualTopic`. Empty is the contents page.
    void showTopic(const QString& topic);

    ManualView& view() { return *m_view; }

protected:
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QWidget* makeBar();
    void addKeys(const QList<QKeySequence>& keys, const std::function<void()>& run);
    QToolButton* makeButton(const QString& iconName, const QString& name, const QKeySequence& keys,
                            const std::function<void()>& run);
    void choose(const ManualPlace& place);
    void findNext(int steps);
    void showMatchCount();

    Language m_language;
    ManualContents* m_contents;
    ManualView* m_view;
    QLineEdit* m_search;
    QLabel* m_matchCount;
};

} // namespace sokoscope
