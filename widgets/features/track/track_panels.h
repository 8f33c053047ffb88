#pragma once

class QAction;
class QWidget;

namespace sokoscope {

class Shell;

/// The feature's actions that its panels have buttons for.
struct TrackActions {
    QAction* openLog = nullptr;
    QAction* simulate = nullptr;
    QAction* saveLog = nullptr;
    QAction* planForCar = nullptr;
};

QWidget* makeRunPanel(Shell& shell, const TrackActions& actions);
QWidget* makeLegsPanel(Shell& shell, const TrackActions& actions);
QWidget* makeFieldsPanel(Shell& shell);

/// It adds the actions that connect and send.
QWidget* makeSourcePanel(Shell& shell, const TrackActions& actions);

} // namespace sokoscope
