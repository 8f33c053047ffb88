#include "features/manual/manual_window.h"

#include "common/controls.h"
#include "common/icons.h"
#include "features/manual/manual_contents.h"
#include "features/manual/manual_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QMouseEvent>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>

namespace sokoscope {

namespace {

constexpr auto manualGeometryKey = "manual/geometry";

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_language(preferredLanguage({QLocale().name()})),
      m_contents(new ManualContents(m_language)), m_view(new ManualView(m_language)), m_search(new QLineEdit),
      m_matchCount(new QLabel) {
    setObjectName("manual");
    setWindowIcon(applicationIcon());
    // The program ends with its main window.
    setAttribute(Qt::WA_QuitOnClose, false);

    auto* split = new QSplitter;
    split->addWidget(m_contents);
    split->addWidget(m_view);
    split->setCollapsible(1, false);
    split->setStretchFactor(1, 1);
    split->setSizes({240, 800});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(split, 1);

    connect(m_contents, &ManualContents::chosen, this, &ManualWindow::choose);
    connect(m_view, &ManualView::matchesChanged, this, &ManualWindow::showMatchCount);
    connect(m_view, &ManualView::placeChanged, this, [this] {
        m_contents->showPlace(m_view->place());
        setWindowTitle(
            tr("%1 — Sokoscope Manual").arg(outlineOf(m_view->place().file).headings.value(0).text));
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_contents->search(text.trimmed());
        m_view->search(text.trimmed());
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { findNext(1); });

    addKeys({QKeySequence::Find}, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    addKeys({Qt::SHIFT | Qt::Key_Return, Qt::SHIFT | Qt::Key_Enter}, [this] { findNext(-1); });
    addKeys({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [this] { m_view->zoomIn(); });
    addKeys({Qt::CTRL | Qt::Key_Minus}, [this] { m_view->zoomOut(); });
    addKeys({Qt::CTRL | Qt::Key_W}, [this] { close(); });
    addKeys({Qt::Key_Escape}, [this] {
        if (m_search->text().isEmpty())
            close();
        m_search->clear();
        m_view->setFocus();
    });

    if (!restoreGeometry(QSettings().value(manualGeometryKey).toByteArray()))
        resize(QSize(1120, 860).boundedTo(screen()->availableSize() * 0.88));
}

QWidget* ManualWindow::makeBar() {
    QToolButton* back =
        makeButton("move_left", tr("Back"), Qt::ALT | Qt::Key_Left, [this] { m_view->backward(); });
    QToolButton* forward =
        makeButton("move_right", tr("Forward"), Qt::ALT | Qt::Key_Right, [this] { m_view->forward(); });
    connect(m_view, &ManualView::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_view, &ManualView::forwardAvailable, forward, &QWidget::setEnabled);

    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setPlaceholderText(tr("%1 (%2)").arg(
        m_search->accessibleName(), QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setFixedWidth(280);
    m_matchCount->setObjectName("matchCount");
    m_matchCount->setForegroundRole(QPalette::PlaceholderText);
    return controlRow(
        {back, forward, makeButton("list", tr("Contents"), Qt::Key_F1, [this] { showTopic({}); }), nullptr,
         m_matchCount, m_search,
         makeButton("step_back", tr("Previous match"), Qt::SHIFT | Qt::Key_F3, [this] { findNext(-1); }),
         makeButton("step_forward", tr("Next match"), Qt::Key_F3, [this] { findNext(1); })});
}

void ManualWindow::addKeys(const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, this, run);
}

QToolButton* ManualWindow::makeButton(const QString& iconName, const QString& name, const QKeySequence& keys,
                                      const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    button->setToolTip(tr("%1 (%2)").arg(name, keys.toString(QKeySequence::NativeText)));
    connect(button, &QToolButton::clicked, this, run);
    addKeys({keys}, run);
    return button;
}

void ManualWindow::showTopic(const QString& topic) {
    // Shown first, since where a section is depends on the width.
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_search->clear();
    m_view->open(placeOfTopic(topic, m_language));
    m_view->setFocus();
}

void ManualWindow::choose(const ManualPlace& place) {
    m_view->open(place);
    // To the first match, if there is a search.
    m_view->stepThroughMatches(0);
}

void ManualWindow::findNext(int steps) {
    if (m_search->text().trimmed().isEmpty())
        return;
    const int next = m_view->currentMatch() + steps;
    const QStringList files = m_contents->listedFiles();
    if ((next >= 0 && next < m_view->matchCount()) || files.isEmpty()) {
        m_view->stepThroughMatches(steps);
        return;
    }
    // Past this page's last match, the search goes on in the next page that has one.
    const qsizetype here = files.indexOf(m_view->place().file);
    m_view->open({files[here < 0 ? 0 : (here + steps + files.size()) % files.size()]});
    m_view->stepThroughMatches(steps < 0 ? -1 : 0);
}

void ManualWindow::showMatchCount() {
    if (m_search->text().trimmed().isEmpty())
        m_matchCount->clear();
    else if (m_view->matchCount() > 0)
        m_matchCount->setText(
            tr("%1 of %2 on this page").arg(m_view->currentMatch() + 1).arg(m_view->matchCount()));
    else
        m_matchCount->setText(m_contents->listedFiles().isEmpty() ? tr("Not in the manual")
                                                                  : tr("Only on other pages: press Enter"));
}

void ManualWindow::hideEvent(QHideEvent* event) {
    QSettings().setValue(manualGeometryKey, saveGeometry());
    QWidget::hideEvent(event);
}

void ManualWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton)
        m_view->backward();
    else if (event->button() == Qt::ForwardButton)
        m_view->forward();
    else
        QWidget::mousePressEvent(event);
}

} // namespace sokoscope
