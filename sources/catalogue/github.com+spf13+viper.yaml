name: Viper
# The source is the reading, so a program that uses only the environment stays clean.
sources:
  - {func: ".{,Viper.}{ReadInConfig,MergeInConfig,WatchConfig}", kind: file, at: "@viperMerged", file: "@viper.elem"}
  - {func: ".{,Viper.}{Read,Watch}RemoteConfig", kind: web, at: "@viperMerged"}
sinks:
  - {func: ".{,Viper.}{AddConfigPath,SetConfigFile}", rule: file-read, at: arg0}
  - {func: ".{,Viper.}{,Safe}WriteConfigAs", rule: file-write, at: arg0}
flows:
  - {func: ".{,Viper.}{AddConfigPath,SetConfigFile}", from: arg0, to: "@viper.elem", keep: same}
  - {func: ".{,Viper.}ConfigFileUsed", from: "@viper.elem", to: result0, keep: same}
  # What the program sets itself comes back under its key.
  - {func: ".{,Viper.}Set{,Default}", from: arg1, to: "@viperKeys.[arg0]"}
  - {func: ".{,Viper.}{ReadConfig,MergeConfig,MergeConfigMap}", from: arg0, to: "@viperMerged"}
  - {func: ".{,Viper.}Get{,String,StringSlice,StringMap,StringMapString,StringMapStringSlice,Int*,Uint*,Float64,Duration,Time,SizeInBytes}", from: ["@viperKeys.[arg0]", "@viperMerged"], to: result0}
  - {func: ".{,Viper.}All{Settings,Keys}", from: ["@viperKeys", "@viperMerged"], to: result0}
  - {func: ".{,Viper.}Unmarshal{,Exact}", from: ["@viperKeys", "@viperMerged"], to: arg0}
  - {func: ".{,Viper.}UnmarshalKey", from: ["@viperKeys.[arg0]", "@viperMerged"], to: arg1}
