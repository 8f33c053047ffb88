#pragma once

#include <QList>
#include <QString>

class QAction;
class QWidget;

namespace sokoscope {

/// A row of controls with the panels' margins. A null widget is a stretch.
QWidget* controlRow(const QList<QWidget*>& widgets);

/// The widgets from top to bottom; `main` takes the spare height.
QWidget* controlColumn(const QList<QWidget*>& widgets, QWidget* main);

/// A button for the action, with a shorter text than its menu entry's.
QWidget* actionButton(QAction* action, const QString& text);

} // namespace sokoscope
