#include "features/welcome/example_cards.h"

#include "canvas/board_painter.h"
#include "canvas/marks.h"
#include "canvas/path_shape.h"
#include "canvas/theme.h"
#include "common/icons.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace sokoscope {

namespace {

class ExampleCard : public QAbstractButton {
public:
    explicit ExampleCard(ExampleFace face) : m_face(std::move(face)) {
        setObjectName("example." + m_face.id);
        setText(m_face.title);
        setAccessibleDescription(m_face.summary);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return {280, heightForWidth(280)}; }

    QSize minimumSizeHint() const override { return {170, heightForWidth(170)}; }

    int heightForWidth(int width) const override {
        const int inner = width - 2 * padding;
        const int summary =
            fontMetrics().boundingRect({0, 0, inner, 0}, Qt::TextWordWrap, m_face.summary).height();
        return 3 * padding + pictureHeight(inner) + titleHeight() + summary;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        const bool lit = underMouse() || hasFocus();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(lit ? theme.accent : theme.line, lit ? 2 : 1));
        painter.setBrush(blend(theme.base, theme.accent, isDown() ? 0.14 : lit ? 0.05 : 0));
        const double inset = painter.pen().widthF() / 2;
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 10, 10);

        QRect rest = rect().adjusted(padding, padding, -padding, -padding);
        const QSize room(rest.width(), pictureHeight(rest.width()));
        paintPicture(painter, theme, QRectF(rest.topLeft(), room));
        rest.setTop(rest.top() + room.height() + padding);

        constexpr int iconSide = 20;
        const int line = QFontMetrics(titleFont()).height();
        sokoscope::icon(m_face.icon)
            .paint(&painter, rest.left(), rest.top() + (line - iconSide) / 2, iconSide, iconSide);
        const QRect title = rest.adjusted(iconSide + 8, 0, 0, 0);
        painter.setFont(titleFont());
        painter.setPen(theme.accent);
        painter.drawText(title,
                         painter.fontMetrics().elidedText(m_face.title, Qt::ElideRight, title.width()));
        painter.setFont(font());
        painter.setPen(theme.text);
        painter.drawText(rest.adjusted(0, titleHeight(), 0, padding), Qt::TextWordWrap, m_face.summary);
    }

private:
    static constexpr int padding = 14;

    static int pictureHeight(int width) { return width * maxHeight / maxWidth; }

    void paintPicture(QPainter& painter, const Theme& theme, const QRectF& room) const {
        // Several boards overlap, from one corner to the other.
        const QSizeF each = room.size() / (1 + 0.4 * (m_face.boards - 1));
        const QSize cells(m_face.grid.width(), m_face.grid.height());
        for (int index = 0; index < m_face.boards; ++index) {
            const QPointF corner = room.topLeft() + 0.4 * index * QPointF(each.width(), each.height());
            painter.save();
            painter.setTransform(fitTransform(cells, {corner, each}), true);
            paintBoard(painter, theme, m_face.grid);
            if (m_face.boards > 1) {
                painter.setPen(QPen(theme.seriesColour(index), cellSize / 4));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(boardRect(cells));
            }
            if (const std::optional<Frames>& path = m_face.failingPath) {
                PathShape shape(*path);
                shape.setWidth(cellSize / 7);
                shape.paint(painter, theme, 0, path->lastStep());
                paintBadge(painter, shape.pointAt(path->lastStep()), QStringLiteral("×"), theme.danger,
                           cellSize);
            }
            painter.restore();
        }
    }

    QFont titleFont() const {
        QFont title = font();
        title.setBold(true);
        title.setPointSizeF(title.pointSizeF() * 1.2);
        return title;
    }

    int titleHeight() const { return QFontMetrics(titleFont()).height() + 6; }

    ExampleFace m_face;
};

} // namespace

QWidget* makeExampleCards(const std::function<void(Example)>& start) {
    auto* cards = new QWidget;
    auto* row = new QHBoxLayout(cards);
    row->setContentsMargins({});
    row->setSpacing(16);
    for (const Example example : allExamples) {
        auto* card = new ExampleCard(faceOf(example));
        QObject::connect(card, &QAbstractButton::clicked, cards, [start, example] { start(example); });
        row->addWidget(card, 1);
    }
    return cards;
}

} // namespace sokoscope
