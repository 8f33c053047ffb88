#include "common/flat_style.h"

#include "canvas/painter_scope.h"
#include "canvas/theme.h"
#include "common/icons.h"

#include <QStyleOption>
#include <QWidget>

namespace sokoscope {

namespace {

void paintPlate(QPainter& painter, const QRectF& rect, const QColor& fill,
                const QColor& edge = Qt::transparent, double radius = 5) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintBottomLine(QPainter& painter, const QRect& rect, const QColor& colour, int thickness = 1) {
    painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, colour);
}

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, bool framed) {
    const Theme& theme = Theme::current();
    const bool on = option.state.testFlags(QStyle::State_On | QStyle::State_Enabled);
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const double shade = option.state.testFlag(QStyle::State_Sunken) && !on ? 0.14
                         : isHovered(option)                                ? 0.07
                                                                            : 0;
    const QColor rest = on       ? blend(theme.window, theme.accent, 0.17)
                        : framed ? option.palette.button().color()
                                 : theme.window;
    const QColor edge = focused  ? theme.accent
                        : framed ? blend(theme.line, theme.text, 0.08)
                                 : QColor(Qt::transparent);
    if (framed || on || shade > 0 || focused)
        paintPlate(painter, option.rect, blend(rest, theme.text, shade), edge);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const Theme& theme = Theme::current();
    const bool on = !option.state.testFlag(QStyle::State_Off) &&
                    option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor colour = !option.state.testFlag(QStyle::State_Enabled) ? theme.line
                          : on                                          ? theme.accent
                                                                        : theme.mutedText;
    const QRectF box(QRectF(option.rect).center() - QPointF(7, 7), QSizeF(14, 14));
    paintPlate(painter, box, on ? colour : theme.base, colour, 3);
    if (!on)
        return;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(inkOn(colour), 1.8));
    painter.translate(box.center());
    painter.drawPolyline(QPolygonF{QPointF(-3.5, 0), QPointF(-1, 2.7), QPointF(3.5, -2.7)});
}

QStyleOptionHeader withoutArrow(QStyleOptionHeader header) {
    header.sortIndicator = QStyleOptionHeader::None;
    return header;
}

void paintSortArrow(QPainter& painter, const QStyleOptionHeader& header) {
    // A header view asks for SortDown when the order ascends.
    const double rise = header.sortIndicator == QStyleOptionHeader::SortDown ? 1.5 : -1.5;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(header.rect); // Drawing the header leaves an empty clip.
    painter.setPen(roundPen(Theme::current().accent, 1.4));
    painter.translate(header.rect.center().x(), header.rect.top() + 3);
    painter.drawPolyline(QPolygonF{QPointF(-3.5, rise), QPointF(0, -rise), QPointF(3.5, rise)});
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const QRect rect = option->rect;
    switch (element) {
    case PE_PanelButtonTool:
        paintButtonPanel(*painter, *option, !option->state.testFlag(State_AutoRaise));
        break;
    case PE_PanelButtonCommand: paintButtonPanel(*painter, *option, true); break;
    case PE_IndicatorCheckBox: paintCheckBox(*painter, *option); break;
    case PE_FrameTabBarBase: paintBottomLine(*painter, rect, theme.line); break;
    case PE_PanelMenuBar: paintBottomLine(*painter, widget ? widget->rect() : rect, theme.line); break;
    case PE_FrameStatusBarItem: break;
    case PE_PanelStatusBar: painter->fillRect(rect.left(), rect.top(), rect.width(), 1, theme.line); break;
    case PE_Frame: paintPlate(*painter, rect, Qt::transparent, theme.line, 0); break;
    case PE_FrameLineEdit:
        paintPlate(*painter, rect, Qt::transparent,
                   option->state.testFlag(State_HasFocus) ? theme.accent : theme.line, 3);
        break;
    case PE_IndicatorTabClose:
        paintButtonPanel(*painter, *option, false);
        icon("close").paint(painter, rect.adjusted(2, 2, -2, -2));
        break;
    case PE_IndicatorToolBarSeparator:
        if (rect.height() > rect.width())
            painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, theme.line);
        else
            painter->fillRect(rect.left() + 5, rect.center().y(), rect.width() - 10, 1, theme.line);
        break;
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(rect.height() > rect.width()
                              ? QRect(rect.topLeft(), QSize(1, rect.height()))
                              : QRect(rect.left(), rect.center().y(), rect.width(), 1),
                          isHovered(*option) ? theme.accent : theme.line);
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const QRect rect = option->rect;
    const bool selected = option->state.testFlag(State_Selected);
    switch (element) {
    case CE_ToolBar:
    case CE_MenuBarEmptyArea: break;
    case CE_MenuBarItem:
        if (selected)
            paintPlate(*painter, rect.adjusted(0, 4, 0, -4), blend(theme.window, theme.text, 0.1));
        drawItemText(painter, rect,
                     Qt::AlignCenter | (option->state.testFlag(State_HasFocus) ? Qt::TextShowMnemonic
                                                                               : Qt::TextHideMnemonic),
                     option->palette, true, static_cast<const QStyleOptionMenuItem*>(option)->text,
                     QPalette::WindowText);
        break;
    case CE_MenuItem: {
        // A soft highlight, on which the icons stay readable.
        QStyleOptionMenuItem item = *static_cast<const QStyleOptionMenuItem*>(option);
        item.palette.setColor(QPalette::Highlight, blend(theme.base, theme.accent, 0.2));
        item.palette.setColor(QPalette::HighlightedText, theme.text);
        QProxyStyle::drawControl(element, &item, painter, widget);
        break;
    }
    case CE_TabBarTabShape:
        painter->fillRect(rect, blend(theme.window, theme.text, isHovered(*option) && !selected ? 0.05 : 0));
        paintBottomLine(*painter, rect, selected ? theme.accent : theme.line, selected ? 2 : 1);
        break;
    case CE_TabBarTabLabel: {
        QStyleOptionTab label = *static_cast<const QStyleOptionTab*>(option);
        label.palette.setColor(QPalette::WindowText, selected ? theme.text : theme.mutedText);
        label.state.setFlag(State_Selected, false);
        QProxyStyle::drawControl(element, &label, painter, widget);
        break;
    }
    case CE_ToolButtonLabel: {
        QStyleOptionToolButton label = *static_cast<const QStyleOptionToolButton*>(option);
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            label.rect.adjust(4, 0, 0, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
        break;
    }
    case CE_Header: {
        // The sort arrow goes above the title, so that no column has to keep room for it.
        const auto* header = static_cast<const QStyleOptionHeader*>(option);
        const QStyleOptionHeader unsorted = withoutArrow(*header);
        QProxyStyle::drawControl(element, &unsorted, painter, widget);
        if (header->sortIndicator != QStyleOptionHeader::None)
            paintSortArrow(*painter, *header);
        break;
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, theme.window);
        paintBottomLine(*painter, rect, theme.line);
        break;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const Theme& theme = Theme::current();
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.base);
        const QRect thumb =
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        paintPlate(*painter, thumb, blend(theme.base, theme.mutedText, isHovered(*option) ? 0.75 : 0.4),
                   Qt::transparent, 3);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
               spin && spin->frame) {
        paintPlate(*painter, option->rect, option->palette.base().color(),
                   option->state.testFlag(State_HasFocus) ? theme.accent
                                                          : blend(theme.line, theme.text, 0.08));
        if (spin->buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        for (const auto& [part, arrow] : {std::pair(SC_SpinBoxUp, PE_IndicatorArrowUp),
                                          std::pair(SC_SpinBoxDown, PE_IndicatorArrowDown)}) {
            QStyleOption button = *option;
            button.type = QStyleOption::SO_Default;
            button.rect = subControlRect(control, option, part, widget);
            drawPrimitive(arrow, &button, painter, widget);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_MenuBarPanelWidth: return 1;
    case PM_FocusFrameHMargin: return 4; // Item views pad their text by one more.
    case PM_HeaderMargin: return 5;
    case PM_ScrollBarExtent: return 11;
    case PM_DockWidgetSeparatorExtent: return 5;
    case PM_TabBarTabHSpace: return 20;
    case PM_TabBarTabVSpace: return 13;
    case PM_TabBarTabOverlap:
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin: return 0;
    case PM_ToolBarItemSpacing: return 2;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon("close");
    case SP_TitleBarNormalButton: return icon("resize");
    case SP_ToolBarHorizontalExtensionButton: return icon("jump_forward");
    case SP_ToolBarVerticalExtensionButton: return icon("more_below");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    if (hint == SH_DockWidget_ButtonsHaveFrame || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_HeaderSection: {
        const QStyleOptionHeader unsorted = withoutArrow(*static_cast<const QStyleOptionHeader*>(option));
        return QProxyStyle::sizeFromContents(type, &unsorted, size, widget);
    }
    case CT_MenuBarItem: return fusion.expandedTo({0, 35});
    case CT_MenuItem: return fusion + QSize(8, fusion.height() > 16 ? 3 : 0);
    case CT_ToolButton: return fusion + QSize(4, 3);
    case CT_PushButton: return (fusion + QSize(6, 0)).expandedTo({0, 26});
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit: return fusion.expandedTo({0, 25});
    default: return fusion;
    }
}

} // namespace sokoscope
