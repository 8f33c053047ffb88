#include "features/replay/path_strip.h"

#include "canvas/theme.h"
#include "common/fonts.h"
#include "common/icons.h"
#include "text/diagnosis/step_text.h"

#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace sokoscope {

namespace {

/// On each side, for the sign that the path goes on.
constexpr int stripMargin = 18;

} // namespace

PathStrip::PathStrip(MapSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Path"));
    QFont letters = fixedFont();
    letters.setPointSizeF(font().pointSizeF() + 1);
    setFont(letters);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&session.playhead(), &Playhead::positionChanged, this, &PathStrip::followPlayhead);
    connect(&session.view(), &ViewState::firstLostStepChanged, this, qOverload<>(&QWidget::update));
}

QSize PathStrip::sizeHint() const {
    return {200, fontMetrics().height() + 8};
}

int PathStrip::letterCount() const {
    const PlayedPath* played = m_session.view().playedPath();
    return played ? static_cast<int>(played->frames().path().size()) : 0;
}

int PathStrip::letterWidth() const {
    return fontMetrics().horizontalAdvance('R') + 2;
}

int PathStrip::lettersInView() const {
    return std::max(1, (width() - 2 * stripMargin) / letterWidth());
}

QRect PathStrip::letterRect(int step) const {
    return {stripMargin + (step - 1 - m_firstLetter) * letterWidth(), 3, letterWidth(), height() - 6};
}

int PathStrip::stepAt(int x) const {
    return std::min(m_firstLetter + (x - stripMargin + letterWidth()) / letterWidth(), letterCount());
}

void PathStrip::scrollTo(int firstLetter) {
    m_firstLetter = std::max(0, std::min(firstLetter, letterCount() - lettersInView()));
    update();
}

void PathStrip::followPlayhead() {
    const int position = m_session.playhead().position();
    const int lookAhead = lettersInView() / 6;
    scrollTo(std::clamp(m_firstLetter, position + lookAhead - lettersInView(), position - 1 - lookAhead));
}

void PathStrip::resizeEvent(QResizeEvent* /*event*/) {
    followPlayhead();
}

void PathStrip::mousePressEvent(QMouseEvent* event) {
    // The letters stay put, so that a double click lands on one of them.
    const int first = m_firstLetter;
    const int step = stepAt(event->pos().x());
    m_session.playhead().seek(step);
    if (step > first && step <= first + lettersInView())
        scrollTo(first);
}

void PathStrip::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit editRequested();
}

void PathStrip::wheelEvent(QWheelEvent* event) {
    scrollTo(m_firstLetter - (event->angleDelta().x() + event->angleDelta().y()) / 15);
}

bool PathStrip::event(QEvent* event) {
    const PlayedPath* played = m_session.view().playedPath();
    if (event->type() != QEvent::ToolTip || !played)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int step = stepAt(help->x());
    QStringList lines{tr("Step %1").arg(step),
                      step <= played->length() ? eventText(played->frames(), step) : QString(),
                      tr("Double-click to edit the path.")};
    lines.removeAll(QString());
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this, letterRect(step));
    return true;
}

void PathStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    const PlayedPath* played = m_session.view().playedPath();
    if (!played) {
        painter.setFont(QGuiApplication::font());
        painter.setPen(theme.mutedText);
        painter.drawText(rect().adjusted(stripMargin, 0, 0, 0), Qt::AlignVCenter,
                         tr("No path yet. Solve, or double-click here to type one."));
        return;
    }
    painter.fillRect(rect(), theme.base);
    const Frames& frames = played->frames();
    const std::optional<FirstLostStep>& firstLost = m_session.view().firstLostStep();
    const int last = std::min(letterCount(), m_firstLetter + lettersInView());
    for (int step = m_firstLetter + 1; step <= last; ++step) {
        const QRect place = letterRect(step);
        const bool current = step == m_session.playhead().position();
        const bool legal = step <= frames.lastStep();
        QColor fill = current ? theme.accent : QColor();
        if (step == frames.lastStep() + 1)
            fill = theme.danger;
        else if (firstLost && step == firstLost->step)
            fill = theme.warning;
        QColor ink = legal ? theme.text : blend(theme.mutedText, theme.base, 0.35);
        if (fill.isValid()) {
            painter.fillRect(current ? place.adjusted(0, -3, 0, 3) : place, fill);
            ink = inkOn(fill);
        } else if (legal) {
            const QColor phase = theme.phases[static_cast<std::size_t>(frames.phaseOf(step))];
            painter.fillRect(place, blend(theme.base, phase, frames.at(step).pushed() ? 0.36 : 0.12));
        }
        painter.setPen(ink);
        painter.drawText(place, Qt::AlignCenter, QChar::fromLatin1(frames.path()[step - 1]));
    }
    painter.setPen(theme.mutedText);
    if (m_firstLetter > 0)
        painter.drawText(QRect(0, 0, stripMargin, height()), Qt::AlignCenter, "…");
    if (last < letterCount())
        painter.drawText(QRect(width() - stripMargin, 0, stripMargin, height()), Qt::AlignCenter, "…");
}

} // namespace sokoscope
