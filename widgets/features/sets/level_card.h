#pragma once

#include "features/sets/level_picker.h"
#include "features/sets/set_surveyor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace sokoscope {

class LevelFigures;
class LevelPicture;

/// One place of a set: the level that is there, its figures, and the controls that change it.
class LevelCard : public QWidget {
    Q_OBJECT

public:
    LevelCard(int place, SetDocument& document, LevelPicker& picker);

    void showLevel(const LevelSurvey& survey, const ContestRules& rules);

signals:
    void editRequested(int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHead();
    QLayout* makeSettings();
    QLayout* makeButtons(LevelPicker& picker);
    void showName();

    int m_place;
    SetDocument& m_document;
    QString m_fullName;
    QLabel* m_name;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_later = nullptr;
    QComboBox* m_kind = nullptr;
    QSpinBox* m_target = nullptr;
    LevelPicture* m_picture;
    LevelFigures* m_figures;
};

} // namespace sokoscope
