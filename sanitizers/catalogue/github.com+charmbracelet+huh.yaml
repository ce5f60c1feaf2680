name: huh
flows:
  - {func: ".Confirm.{Title,Description}", from: arg0, to: recv.shown, keep: whole}
  - {func: ".Confirm.{Title,Description}Func", from: arg0.result0, to: recv.shown, keep: whole}
  - {func: ".Confirm.{Title,TitleFunc,Description,DescriptionFunc,Value,Key,Affirmative,Negative,Inline,Validate,With*}", from: recv, to: result0, keep: same}
  # A note's title is shown with the fields of its group. Its description loses *, _, ` and \ as markup.
  - {func: .Note.Title, from: arg0, to: "recv.#title", keep: same}
  - {func: ".Note.{Title,Description,Height,Next,NextLabel}", from: recv, to: result0, keep: same}
  - {func: .NewGroup, from: "arg0.elem.#title", to: arg0.elem.beside, keep: whole}
  - {func: .NewGroup, from: arg0, to: result0}
  # What a person types is clean; what they pick is one of the options.
  - {func: ".{Input,Text}.Value", from: recv, to: result0, keep: same}
  - {func: ".{,Multi}Select.Options", from: arg0.elem.Value, to: [recv.options, "recv.#value.*"]}
  - {func: ".{,Multi}Select.Value", from: arg0, to: "recv.#value", keep: same}
  - {func: ".{,Multi}Select.Value", from: recv.options, to: arg0}
  - {func: ".{,Multi}Select.{Options,Value,Title,Description}", from: recv, to: result0, keep: same}
  - {func: .NewOption, from: arg0, to: result0.Key, keep: same}
  - {func: .NewOption, from: arg1, to: result0.Value, keep: same}
confirmations:
  - {func: .Confirm.Value, shows: recv, verdict: "arg0.*"}
traits:
  - {func: [".{Confirm,Input,Text,Select,MultiSelect,Form}.Run", .Form.RunWithContext, .Run], is: clean}
  - {func: [".{Confirm,Form}.Run{,Accessible}", .Form.RunWithContext, .Run], is: waits}
