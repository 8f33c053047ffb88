#include "features/manual/manual_view.h"

#include "canvas/theme.h"
#include "features/manual/page_pictures.h"
#include "features/manual/page_style.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace sokoscope {

namespace {

/// Above a heading that has been scrolled to.
constexpr int gapAboveTop = 8;

bool isWebLink(const QUrl& link) {
    return QStringList{"http", "https", "mailto"}.contains(link.scheme());
}

} // namespace

ManualView::ManualView(Language language, QWidget* parent) : QTextBrowser(parent), m_language(language) {
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // A bar that came and went would change the pictures' size, and so whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont reading = font();
    reading.setPointSizeF(std::max(reading.pointSizeF(), 10.5));
    setFont(reading);
    // Qt is still using the old page when it reports a click.
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow, Qt::QueuedConnection);
    connect(&ThemeNotifier::instance(), &ThemeNotifier::changed, this, [this] {
        if (m_visits.isEmpty())
            return;
        const int scrolled = verticalScrollBar()->value();
        load();
        verticalScrollBar()->setValue(scrolled);
        mark();
    });
}

void ManualView::open(const ManualPlace& place) {
    const Visit visit{place, outlineOf(place.file).headings.value(place.section).position};
    if (!m_visits.isEmpty() && place != ManualView::place()) {
        m_visits[m_visit].top = topPosition();
        m_visits.resize(++m_visit);
    }
    m_visits.resize(std::max<qsizetype>(m_visits.size(), m_visit + 1));
    m_visits[m_visit] = visit;
    showVisit();
}

void ManualView::follow(const QUrl& link) {
    if (isWebLink(link))
        QDesktopServices::openUrl(link);
    else if (const std::optional<ManualPlace> target = placeOfLink(place().file, link, m_language))
        open(*target);
}

void ManualView::moveInHistory(int steps) {
    if (m_visit + steps < 0 || m_visit + steps >= m_visits.size())
        return;
    m_visits[m_visit].top = topPosition();
    m_visit += steps;
    showVisit();
}

void ManualView::showVisit() {
    if (m_loadedFile != place().file)
        load();
    // Tab goes on to the next link from here.
    setTextCursor(QTextCursor(document()->findBlock(m_visits[m_visit].top)));
    scrollTo(m_visits[m_visit].top);
    m_matches = matchesIn(toPlainText(), m_wanted);
    m_match = 0;
    mark();
    emit backwardAvailable(m_visit > 0);
    emit forwardAvailable(m_visit + 1 < m_visits.size());
    emit placeChanged();
}

void ManualView::load() {
    m_loadedFile = place().file;
    auto* page = new QTextDocument(this);
    page->setUndoRedoEnabled(false);
    page->setDefaultFont(font());
    readManualFile(m_loadedFile, *page);
    stylePage(*page, Theme::current(), [this](const QString& link) {
        return isWebLink(QUrl(link)) || placeOfLink(m_loadedFile, QUrl(link), m_language);
    });
    new PagePictures(*page, m_loadedFile, *this);

    setExtraSelections({});
    // Qt deletes only the document that it made itself.
    const QTextDocument* before = document()->parent() == this ? document() : nullptr;
    setDocument(page);
    delete before;
    scrollTo(0);
}

int ManualView::topPosition() const {
    if (verticalScrollBar()->value() == 0)
        return 0;
    return cursorForPosition({viewport()->width() / 2, gapAboveTop + 2}).block().position();
}

void ManualView::scrollTo(int position) {
    // Qt lays a page out bit by bit, and the bar's range would come too late.
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    verticalScrollBar()->setMaximum(
        std::max(0, qRound(layout->documentSize().height()) - viewport()->height()));
    const double top = layout->blockBoundingRect(document()->findBlock(position)).top();
    verticalScrollBar()->setValue(position == 0 ? 0 : qRound(top) - gapAboveTop);
}

void ManualView::search(const QString& wanted) {
    m_wanted = wanted;
    m_matches = matchesIn(toPlainText(), wanted);
    const auto nearest = std::ranges::lower_bound(m_matches, topPosition());
    m_match = nearest == m_matches.end() ? 0 : static_cast<int>(nearest - m_matches.begin());
    showMatch();
}

void ManualView::stepThroughMatches(int steps) {
    if (m_matches.isEmpty())
        return;
    m_match = (m_match + steps + matchCount()) % matchCount();
    showMatch();
}

void ManualView::showMatch() {
    if (!m_matches.isEmpty()) {
        QTextCursor cursor(document());
        cursor.setPosition(m_matches[m_match]);
        if (const QRect line = cursorRect(cursor); line.top() < 0 || line.bottom() > viewport()->height())
            verticalScrollBar()->setValue(verticalScrollBar()->value() + line.top() -
                                          viewport()->height() / 3);
    }
    mark();
}

void ManualView::mark() {
    const Theme& theme = Theme::current();
    QList<ExtraSelection> marks;
    const auto add = [&](int start, qsizetype length, const QColor& colour) {
        ExtraSelection selection{QTextCursor(document()), {}};
        selection.cursor.setPosition(start);
        selection.cursor.setPosition(start + static_cast<int>(length), QTextCursor::KeepAnchor);
        selection.format.setBackground(colour);
        selection.format.setForeground(inkOn(colour));
        marks << selection;
    };
    // A section near the end cannot scroll to the top, so the eye needs help to find it.
    if (const ManualPlace shown = place(); shown.section > 0) {
        const ManualHeading heading = outlineOf(shown.file).headings.value(shown.section);
        add(heading.position, heading.text.size(), blend(theme.base, theme.accent, 0.2));
    }
    for (int index = 0; index < matchCount(); ++index)
        add(m_matches[index], m_wanted.size(), blend(theme.base, theme.blast, index == m_match ? 0.9 : 0.25));
    setExtraSelections(marks);
    emit matchesChanged();
}

void ManualView::changeEvent(QEvent* event) {
    // A zoom keeps the reader's place.
    const int top = event->type() == QEvent::FontChange ? topPosition() : 0;
    QTextBrowser::changeEvent(event);
    if (top > 0)
        scrollTo(top);
}

void ManualView::paintEvent(QPaintEvent* event) {
    {
        const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
        QPainter painter(viewport());
        painter.translate(-scrolled);
        paintPageBackground(painter, *document(), Theme::current(), event->rect().translated(scrolled));
    }
    QTextBrowser::paintEvent(event);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    // The pictures above grow and shrink, which would carry the reader's place away.
    const int top = topPosition();
    QTextBrowser::resizeEvent(event);
    if (event->oldSize().width() != event->size().width())
        scrollTo(top);
}

} // namespace sokoscope
