name: Bubbles
flows:
  - func:
      - "/{textinput,textarea}.Model.{SetValue,InsertString}"
      - /viewport.Model.SetContent
      - "/list.Model.{SetItems,SetItem,InsertItem}"
      - /table.Model.SetRows
    from: args
    to: recv
  - {func: "/{textinput,textarea}.Model.Value", from: recv.text, to: result0}
  # A widget takes keys from a message, never the program's own data.
  - {func: "/*.Model.Update", from: recv, to: result0, keep: same}
  - {func: /filepicker.Model.DidSelectFile, from: recv, to: result1}
traits:
  # Their commands yield only the widget's own messages.
  - {func: "/*.Model.{Init,Tick,Focus,Blur}", is: clean}
