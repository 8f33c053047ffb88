#include "features/editor/label_field.h"

#include "formats/maps/map_values.h"
#include "text/messages.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace sokoscope {

namespace {

class LabelField : public QLineEdit {
public:
    LabelField(MapCanvas& view, Editor& editor, Cell cell) : m_view(view), m_editor(editor), m_cell(cell) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            m_done = true;
        if (m_done || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            m_view.setFocus();
        else
            QLineEdit::keyPressEvent(event);
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (event->reason() == Qt::PopupFocusReason)
            return;
        if (!std::exchange(m_done, true)) {
            if (const Expected<Label> label = parseLabel(text().trimmed()))
                m_editor.setLabel(m_cell, *label);
            else
                emit m_editor.refused(label.error());
        }
        deleteLater();
    }

private:
    MapCanvas& m_view;
    Editor& m_editor;
    Cell m_cell;
    bool m_done = false;
};

} // namespace

void editLabelInPlace(MapCanvas& view, Editor& editor, Cell cell, const Label& current) {
    auto* field = new LabelField(view, editor, cell);
    field->setObjectName(QStringLiteral("labelField"));
    field->setAccessibleName(Editor::tr("Label"));
    field->setPlaceholderText(Editor::tr("Label"));
    field->setAlignment(Qt::AlignCenter);
    field->setText(textOf(current));
    field->selectAll();
    field->resize(84, field->sizeHint().height() + 4);
    view.showField(field, cell);
}

} // namespace sokoscope
