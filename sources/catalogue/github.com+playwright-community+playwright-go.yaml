name: Playwright
sources:
  - func:
      - ".{Page,Frame,Locator,ElementHandle}.{Content,Title,TextContent,InnerText,InnerHTML,GetAttribute,InputValue,Evaluate,AllInnerTexts,AllTextContents}"
      - ".{,API}Response.{Body,Text}"
    kind: web
  - {func: ".{,API}Response.JSON", kind: web, at: arg0}
sinks:
  - {func: [".{Page,Frame}.Goto", ".APIRequestContext.{Get,Post,Put,Patch,Delete,Head,Fetch}"], rule: http-url, at: arg0}
  - {func: ".{Page,Frame,Locator,ElementHandle}.Evaluate{,Handle}", rule: exec, at: arg0, as: program}
  - {field: .BrowserTypeLaunchOptions.ExecutablePath, rule: exec, as: program}
  - {field: [".Page{Screenshot,Pdf}Options.Path"], rule: file-write}
