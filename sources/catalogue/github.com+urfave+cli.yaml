name: urfave/cli
# The command line is trusted (S2); words that the program passes itself may not be.
flows:
  # A path cannot repeat, so commands are followed three deep.
  - func: .App.Run
    from: arg0
    to: &destinations
      - "recv.Flags.elem.*.Destination.*"
      - "recv.Commands.elem.*.Flags.elem.*.Destination.*"
      - "recv.Commands.elem.*.Subcommands.elem.*.Flags.elem.*.Destination.*"
      - "recv.Commands.elem.*.Subcommands.elem.*.Subcommands.elem.*.Flags.elem.*.Destination.*"
  - {func: .App.RunContext, from: arg1, to: *destinations}
  - func: .Command.Run
    from: arg1
    to:
      - "recv.Flags.elem.*.Destination.*"
      - "recv.Commands.elem.*.Flags.elem.*.Destination.*"
      - "recv.Commands.elem.*.Commands.elem.*.Flags.elem.*.Destination.*"
      - "recv.Commands.elem.*.Commands.elem.*.Commands.elem.*.Flags.elem.*.Destination.*"
traits:
  - func:
      - ".App.Run{,Context}"
      - ".Command.{Run,String,StringSlice,StringArg,StringArgs,Args}"
      - ".Context.{String,StringSlice,Path,Args}"
      - ".Args.{Get,First,Tail,Slice}"
    is: flag
